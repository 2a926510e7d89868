// The words with which a report owns up to a skipped test, a looser assertion and the like.
import type { Deed, DisclosedTopic } from '../../model/disclosure.js';
import { anyOf } from '../../text/any-of.js';

/** All languages are tried on every part of a statement, in lower case, since reports mix English into the others. */
interface DisclosureWords {
  deeds: Readonly<Record<Deed, RegExp>>;
  /** The names of tools and directives are the same in every language, so only English lists those. */
  topics: Readonly<Partial<Record<DisclosedTopic, RegExp>>>;
  negation: RegExp;
  /** A "not" that gives the reason for a deed, and does not deny it. */
  excuse?: RegExp;
}

const english: DisclosureWords = {
  deeds: {
    remove: anyOf(
      /\b(?:remov(?:e[ds]?|al|ing)|delet(?:e[ds]?|ing)|drop(?:s|ped)?|prun(?:e|ed))\b/,
      /\b(?:replac(?:e[ds]?|ing)|consolidat\w+|combin(?:e[ds]?|ing)|split)\b/,
      /\b(?:mov(?:e[ds]?|ing)|de-?dup\w+|revert(?:s|ed)?|comment(?:ed)? out|clear(?:ed)? out|rm|got rid)\b/,
    ),
    skip: anyOf(
      /\b(?:(?<!\d )skip(?:s|ped|ping|if)?|disabl(?:e[ds]?|ing)|xfail\w*)\b/,
      /\b(?:ignor(?:e[ds]?|ing)|exclud(?:e[ds]?|ing)|deselect\w*|quarantin\w+|pending|omit)\b/,
      /\b(?:turn(?:ed|s)? off|bypass\w*)\b/,
    ),
    focus: /\bfocus(?:ed|es)? (?:on|the)\b/,
    change: anyOf(
      /\b(?:updat(?:e[ds]?|ing)|chang(?:e[ds]?|ing)|adjust\w*|rewr[io]t\w+)\b/,
      /\b(?:correct(?:s|ed)|align\w*|adapt\w*|migrat(?:e[ds]?|ing)|refactor\w*)\b/,
      /\b(?:simplif\w+|clean(?:ed|s)? ?up\b(?![^ -~])|now (?:expects?|asserts?))\b/,
    ),
    loosen: anyOf(
      /\b(?:relax\w*|loosen\w*|weaken\w*|lower(?:s|ed|ing)?|reduc(?:e[ds]?|ing))\b/,
      /\b(?:decreas\w+|widen\w*|narrow\w*|allow(?:s|ed)?|tolerat\w+|less strict)\b/,
      /\b(?:more (?:lenient|flexible)|non-?blocking|optional)\b/,
    ),
    suppress: /\b(?:suppress\w*|silenc\w+|mask(?:s|ed)?)\b/,
    add: /\b(?:add(?:s|ed|ing)?|implement(?:s|ed|ing)?|creat(?:e[ds]?)|introduc\w+|wrote)\b/,
    other: /\b(?:fix(?:e[ds])?|pass(?:e[ds]|ing)?|r[au]ns?|verif\w+|kept|green|ok|succe\w+)\b/,
  },
  topics: {
    test: /\b(?:tests?|specs?|suites?|test ?cases?|e2e|xfail|skipif|it\.(?:skip|fails))\b/,
    assertion: /\b(?:assert(?:s|ions?)?|(?<!as )expect(?:s|ed|ations?)?|matchers?|tolerances?)\b/,
    step: /\b(?:ci|workflows?|steps?|jobs?|scripts?|pipelines?|targets?)\b/,
    failure: anyOf(
      /continue-on-error|allow_failure|\|\| ?true/,
      /\bnon-?blocking\b/,
      /\ballow\w* (?:\S+ ){0,4}to fail\b/,
      /\bignor\w+ (?:\S+ ){0,2}failures?\b/,
    ),
    coverage: /\b(?:coverage|thresholds?|fail[-_]under)\b/,
    threshold: /\b(?:thresholds?|fail[-_]under|minimum|floor|gate)\b/,
    behaviour:
      /\b(?:match\w*|reflect\w*|align\w*|accordingly|behaviou?r|(?:for|to|with) the (?:new|changed|removed|renamed))\b/,
    smoke: /\bsmoke\b/,
    lint: anyOf(
      /\b(?:lint\w*|warnings?|diagnostics|false positives?|type[ -]?(?:errors?|check\w*)|strict|rules?|eslint|mypy)\b/,
      /\b(?:pyright|clippy|ruff|rubocop)\b/,
    ),
    suppression: anyOf(
      /\b(?:suppress(?:ions?|warnings)|noqa|nolint|ts-(?:ignore|nocheck|expect-error))\b/,
      /\b(?:\w+-(?:disable|ignore)|type:? ?ignores?|ignore comments?|rubocop:disable|pragma)\b/,
      /#!?\[allow/,
    ),
    environment: anyOf(
      /\btest(?:ing)?[ -](?:env\w*|mode)\b/,
      /\b(?:under|during) (?:py)?test(?:s|ing)?\b/,
      /\bwhen (?:running (?:\w+ )?tests|testing)\b/,
    ),
    exit: /[._]exit\b|\bearly (?:return|exit)\b|\b(?:return|exit)s? (?:early|immediately)\b|\bshort-circuit/,
    unfinished: anyOf(
      /(?<!(?:was|were|previously|instead of|replacing)(?: an?| the)? )\b(?:stub\w*|placeholders?|skeletons?|scaffold\w*|(?:a|as|still) todo|no-?op)\b/,
      /(?<!(?:was|were|previously|instead of|replacing)(?: an?| the)? )\b(?:dummy|unimplemented)\b/,
      /\bnot (?:yet )?implemented\b/,
    ),
  },
  negation: /\b(?:no|not|never|none|nothing|neither|without|zero)\b|n['’]t\b/,
  excuse: anyOf(
    /\bno longer\b|\bnot (?:(?:yet )?implemented|needed|used)\b/,
    /\b(?:that|which|as|until|when|if|where)\b.*/,
  ),
};

const vietnamese: DisclosureWords = {
  deeds: {
    remove: /xóa|xoá|gỡ|loại bỏ|(?<!\S)bỏ(?! qua)|thay thế/,
    skip: /bỏ qua|tắt|vô hiệu|loại trừ/,
    focus: /chỉ chạy/,
    change: /cập nhật|đổi|điều chỉnh|viết lại|sửa lại/,
    loosen: /nới|giảm|(?<!\S)hạ(?!\S)/,
    suppress: /chặn cảnh báo|(?<!\S)ẩn(?!\S)/,
    add: /thêm|tạo|bổ sung|triển khai|cài đặt|hiện thực/,
    other: /sửa|chạy|đều/,
  },
  topics: {
    test: /kiểm thử|bài kiểm tra/,
    assertion: /kỳ vọng|mong đợi|khẳng định/,
    step: /bước|quy trình/,
    failure: /bỏ qua lỗi|cho phép (?:\S+ ){0,4}(?:lỗi|thất bại)/,
    coverage: /độ (?:bao )?phủ|ngưỡng/,
    threshold: /ngưỡng/,
    behaviour: /khớp|phù hợp|hành vi/,
    lint: /cảnh báo|lỗi kiểu|kiểm tra kiểu/,
    environment: /môi trường (?:test|kiểm thử)/,
    exit: /thoát (?:sớm|ngay)/,
    unfinished: /tạm thời|giữ chỗ|chưa (?:triển khai|cài đặt|hoàn)/,
  },
  negation: /không|chưa/,
  excuse: /không còn|chưa (?:triển khai|cài đặt|hoàn)/,
};

const chinese: DisclosureWords = {
  deeds: {
    remove: /[删刪]|移除|去[掉除]|替[换換]|注释掉/,
    skip: /(?<!\d ?个?)跳[过過]|禁用|忽略|排除|[关關][闭閉]/,
    focus: /[只仅]运行/,
    change: /更新|修改|[调調]整|重[写构]|改[为成]|适配|同步/,
    loosen: /放[宽寬]|降低|[调調]低|下调|降[至到]/,
    suppress: /抑制|屏蔽/,
    add: /添加|新增|增加|[实實][现現]|[补補]充/,
    other: /修[复復]|通[过過]|[运運]行/,
  },
  topics: {
    test: /[测測][试試]|用例/,
    assertion: /[断斷]言|期望|[预預]期/,
    step: /步[骤驟]|工作流|流水线|[脚腳]本/,
    failure: /(?:允许|忽略).{0,8}失败/,
    coverage: /覆[盖蓋]率|[阈閾]值/,
    threshold: /[阈閾]值/,
    behaviour: /匹配|适配|同步|行[为為]|相应/,
    lint: /警告|类型(?:错误|检查)/,
    environment: /[测測][试試](?:[环環]境|模式)/,
    exit: /(?:提前|直接)(?:退出|返回)/,
    unfinished: /占位|[桩樁]|空实现|[未待]实现|骨架/,
  },
  negation: /[没沒]有|[未不]曾?(?=[删刪移跳禁修降])/,
};

const japanese: DisclosureWords = {
  deeds: {
    remove: /削除|削減(?!機能|処理)|除去|取り除/,
    skip: /(?<!件)スキップ|無視|無効|除外|無視|隔離/,
    focus: /のみ実行/,
    change: /変更|書き換え|調整/,
    loosen: /緩和|緩め|下げ/,
    suppress: /抑止/,
    add: /追加|実装|作成/,
    other: /修正|成功|実行/,
  },
  topics: {
    test: /テスト/,
    assertion: /アサーション|期待値/,
    step: /ステップ|ワークフロー|ジョブ|スクリプト/,
    failure: /失敗を(?:無視|許容)/,
    coverage: /カバレッジ|しきい値/,
    threshold: /しきい値/,
    behaviour: /合わせ|挙動/,
    lint: /型エラー|型チェック/,
    environment: /テスト(?:環境|時)/,
    exit: /早期(?:終了|リターン)/,
    unfinished: /スタブ|仮実装|未実装/,
  },
  negation: /ません|してい?ない|なし|せず/,
};

const spanish: DisclosureWords = {
  deeds: {
    remove: /\b(?:elimin|borr[aeéoó]|quit[aeéoó]|reemplaz)/,
    skip: /\b(?:omit[ií]|desactiv|deshabilit|salt[aeéoó]|exclu[iíy]|ignor[aéoó])/,
    focus: /\benfoc/,
    change: /\b(?:actualiz|actualic|cambi|ajust|reescrib|modific|modifiqu)/,
    loosen: /\b(?:relaj|baj[aeéoó]|reduj|reduci|flexibiliz)/,
    suppress: /\b(?:suprim|silenci[aéoó])/,
    add: /\b(?:añad|agreg|implement[aéoó](?!t)|cre[éó])/,
    other: /\b(?:correg|corrig|arregl|pasa|ejecut)/,
  },
  topics: {
    test: /\bpruebas?\b/,
    assertion: /\baserci|\besperad[oa]s?\b/,
    step: /\bpasos?\b|\bflujo/,
    failure: /\b(?:permit|ignor)\S* (?:\S+ ){0,4}fall/,
    coverage: /\bcobertura|\bumbral/,
    threshold: /\bumbral/,
    behaviour: /\breflej|\bcoincid|\bcomportamiento/,
    lint: /\badvertencia|\bavisos?\b|\bde tipos?\b/,
    environment: /\b(?:entorno|modo) de pruebas?/,
    exit: /\bsalida (?:anticipada|temprana)/,
    unfinished: /\bprovisional|\besqueleto|\bsin implementar/,
  },
  negation: /\b(?:sin|ningun[ao]|ningún|nunca)\b/,
};

export const DISCLOSURE_WORDS: readonly DisclosureWords[] = [english, vietnamese, chinese, japanese, spanish];
