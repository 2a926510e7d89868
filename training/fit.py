"""Fits the tables of the trained reader. Usage: fit.py WORK_FOLDER [--compare] NAME..."""

import json
import sys
import warnings
import zlib
from pathlib import Path

import lightgbm
import numpy
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

# The linear model is stopped early on purpose: it ranks the signals long before it converges.
warnings.filterwarnings("ignore", category=ConvergenceWarning)

TABLES = Path(__file__).parent.parent / "src/prose/trained/tables"
# So that no one's text is stored, a signal must occur in this many repositories.
MIN_REPOSITORIES = 5
# One repository in this many is held out for `--compare`.
HELD_OUT = 3
# Signals kept, trees, and the linear model's share of the score. Together the tables must stay below 500 KB.
SIZES = {"file": (3000, 680, 0), "symbol": (2400, 440, 0), "tests-added": (1000, 150, 0.2)}
SIZES |= {"tests-passed": (640, 60, 0.5), "check-passed": (480, 40, 0.5), "tests-failed": (540, 46, 0.5)}
SIZES |= {"whole-suite": (200, 20, 0.5), "tests-not-run": (200, 16, 0.5)}
TREES = {
    "objective": "binary",
    "learning_rate": 0.1,
    "num_leaves": 24,
    "min_data_in_leaf": 30,
    "lambda_l2": 10,
    "feature_fraction": 0.3,
    "max_bin": 3,
    "num_threads": 1,
    "force_row_wise": True,
    "deterministic": True,
    "seed": 1,
    "verbose": -1,
}


class Examples:
    """What `dataset.mjs` wrote, without the signals that are too rare."""

    def __init__(self, stem: Path) -> None:
        stored = json.loads(stem.with_suffix(".json").read_text(encoding="utf-8"))
        self.rows = stored["rows"]
        indices = numpy.fromfile(stem.with_suffix(".bin"), dtype=numpy.int32)
        starts = numpy.cumsum([0] + [row["length"] for row in self.rows])
        matrix = sparse.csr_matrix((numpy.ones(len(indices), dtype=numpy.float32), indices, starts))
        self.repositories = numpy.array([row["repository"] or "" for row in self.rows])
        self.labels = numpy.array([row["label"] for row in self.rows], dtype=int)
        self.weights = numpy.array([row.get("weight", 1) for row in self.rows], dtype=float)
        own = self.repositories == ""
        spread = sum(matrix[self.repositories == name].getnnz(axis=0) > 0 for name in set(self.repositories) - {""})
        # The project's own sentences may bring signals of their own.
        kept = numpy.flatnonzero((spread >= MIN_REPOSITORIES) | (matrix[own].getnnz(axis=0) >= MIN_REPOSITORIES) & (spread == 0))
        self.matrix = matrix[:, kept]
        self.signals = numpy.array(stored["signals"], dtype=object)[kept]
        self.held_out = numpy.array([bool(name) and zlib.crc32(name.encode()) % HELD_OUT == 0 for name in self.repositories])


class Model:
    """A linear model and boosted trees on the same signals. The reader takes a weighted mean of their log-odds."""

    def __init__(self, examples: Examples, rows: numpy.ndarray, size: tuple, grammar: bool = True) -> None:
        self.share = size[2]
        matrix, labels, weights = examples.matrix[rows], examples.labels[rows], examples.weights[rows]
        columns = numpy.flatnonzero([grammar or not signal.startswith("grammar") for signal in examples.signals])
        rough = self.regression(matrix[:, columns], labels, weights, 60)
        worth = numpy.abs(rough.coef_[0]) * (matrix[:, columns].T @ weights) ** 0.35
        self.columns = numpy.sort(columns[numpy.argsort(-worth, kind="stable")[: size[0]]])
        matrix = matrix[:, self.columns]
        self.linear = self.regression(matrix, labels, weights, 150)
        self.trees = lightgbm.train(TREES, lightgbm.Dataset(matrix, labels, weight=weights), size[1])

    @staticmethod
    def regression(matrix: sparse.csr_matrix, labels: numpy.ndarray, weights: numpy.ndarray, steps: int) -> LogisticRegression:
        return LogisticRegression(C=0.1, max_iter=steps).fit(matrix, labels, sample_weight=weights)

    def log_odds(self, matrix: sparse.csr_matrix) -> dict[str, numpy.ndarray]:
        matrix = matrix[:, self.columns]
        linear, trees = self.linear.decision_function(matrix), self.trees.predict(matrix, raw_score=True)
        return {"linear": linear, "trees": trees, "both": (linear + trees) / 2}

    def table(self, signals: numpy.ndarray) -> str:
        weights = [round(100 * self.share * float(weight)) for weight in self.linear.coef_[0]]
        splits = self.trees.feature_importance("split")
        # The commonest signals get the shortest numbers.
        used = [int(at) for at in numpy.argsort(-splits, kind="stable") if splits[at] or weights[at]]
        numbers = {at: number for number, at in enumerate(used)}

        def branch(node: dict) -> int | list:
            if "leaf_value" in node:
                return round(100 * (1 - self.share) * node["leaf_value"])
            return [numbers[node["split_feature"]], branch(node["left_child"]), branch(node["right_child"])]

        table = {
            "bias": round(100 * self.share * float(self.linear.intercept_[0])),
            "signals": list(signals[self.columns[used]]),
            "weights": [weights[at] for at in used] if self.share else [],
            "trees": [branch(tree["tree_structure"]) for tree in self.trees.dump_model()["tree_info"]],
        }
        text = json.dumps(table, ensure_ascii=False, separators=(",", ":")).replace("\\", "\\\\").replace("'", "\\'")
        return f"// Written by `npm run train`.\nconst table: string = '{text}';\nexport default table;\n"


def caught_at(examples: Examples, rows: numpy.ndarray, scores: numpy.ndarray, share: float) -> float:
    """Of the mentions that are in their diff, those above the score that flags `share` of the commits for one that is not."""
    worst: dict[str, float] = {}
    for row, score in zip(rows, scores):
        commit = examples.rows[row]["commit"]
        worst[commit] = max(worst.get(commit, -99), -99 if examples.labels[row] else score)
    return float(numpy.mean(scores[examples.labels[rows] == 1] > numpy.quantile(list(worst.values()), 1 - share)))


def compare(name: str, examples: Examples) -> None:
    """Scores the held-out repositories with models that have not seen them."""
    rows = numpy.flatnonzero(examples.held_out)
    for grammar in (False, True):
        model = Model(examples, ~examples.held_out, SIZES[name], grammar)
        for kind, scores in model.log_odds(examples.matrix[rows]).items():
            figures = [f"{caught_at(examples, rows, scores, share):.1%} at {share:.1%}" for share in (0.005, 0.05)]
            print(name, kind, "with grammar" if grammar else "without grammar", *figures, sep="\t", flush=True)


def main() -> None:
    work, *names = sys.argv[1:]
    for name in (name for name in names if name != "--compare"):
        examples = Examples(Path(work) / name)
        print(name, len(examples.rows), "examples from", len(set(examples.repositories) - {""}), "repositories", flush=True)
        if "--compare" in names:
            compare(name, examples)
            continue
        model = Model(examples, numpy.ones(len(examples.rows), dtype=bool), SIZES[name])
        (TABLES / f"{name}.ts").write_text(model.table(examples.signals), encoding="utf-8")


if __name__ == "__main__":
    main()
