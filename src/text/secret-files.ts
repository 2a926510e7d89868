const SECRET_FILES = [
  // Environment files, and the copies that editors and people make of them.
  /(?:^|\/)\.env(?:rc)?(?:[^a-z/][^/]*)?$|\.env$|(?:^|\/)\.(?:dev\.vars|flaskenv)[^/]*$|(?:^|\/)\.envs?\//,
  // Keys and key stores.
  /\.(?:pem|key|p8|p12|pfx|pkcs12|ppk|jks|keystore|keytab|kdbx|snk|ovpn)$/,
  /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)?|secring\.gpg)$/,
  // Where tools keep their logins.
  /(?:^|\/)(?:[._]netrc|\.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|my\.cnf|vault-token))$/,
  /(?:^|\/)\.(?:ssh|gnupg|aws|kube|secrets)\/|(?:^|\/)\.docker\/config\.json$|(?:^|[/.])kubeconfig(?:\.ya?ml)?$/,
  /\.(?:tfvars(?:\.json)?|tfstate(?:\.backup)?|publishsettings)$|(?:^|\/)(?:auth|local\.settings)\.json$/,
  // Data files, as against source code, that are named for what they hold.
  /(?:^|[/._-])(?:secrets?|credentials?)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|cfg|conf|properties|xml|csv|txt)$/,
  /(?:^|\/)\.?(?:secrets?|credentials)$|(?:^|\/)(?:client_secret|service[_-]?account)[^/]*\.json$/,
];

const BACKUP_SUFFIX = /(?:~|\.(?:bak|old|orig|save|swp))$/;

/** Whether a file holds secrets by its kind, whatever is in it. */
export function isSecretFile(path: string): boolean {
  const name = path.toLowerCase().replace(BACKUP_SUFFIX, '');
  return SECRET_FILES.some((pattern) => pattern.test(name));
}
