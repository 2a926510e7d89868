"use strict";
const SECRET_FILES = [
	/(?:^|\/)\.env(?:rc)?(?:[^a-z/][^/]*)?$|\.env$|(?:^|\/)\.(?:dev\.vars|flaskenv)[^/]*$|(?:^|\/)\.envs?\//,
	/\.(?:pem|key|p8|p12|pfx|pkcs12|ppk|jks|keystore|keytab|kdbx|snk|ovpn)$/,
	/(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)?|secring\.gpg)$/,
	/(?:^|\/)(?:[._]netrc|\.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|my\.cnf|vault-token))$/,
	/(?:^|\/)\.(?:ssh|gnupg|aws|kube|secrets)\/|(?:^|\/)\.docker\/config\.json$|(?:^|[/.])kubeconfig(?:\.ya?ml)?$/,
	/\.(?:tfvars(?:\.json)?|tfstate(?:\.backup)?|publishsettings)$|(?:^|\/)(?:auth|local\.settings)\.json$/,
	/(?:^|[/._-])(?:secrets?|credentials?)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|cfg|conf|properties|xml|csv|txt)$/,
	/(?:^|\/)\.?(?:secrets?|credentials)$|(?:^|\/)(?:client_secret|service[_-]?account)[^/]*\.json$/
];
const BACKUP_SUFFIX = /(?:~|\.(?:bak|old|orig|save|swp))$/;
function isSecretFile(path) {
	const name = path.toLowerCase().replace(BACKUP_SUFFIX, "");
	return SECRET_FILES.some((pattern) => pattern.test(name));
}
Object.defineProperty(exports, "isSecretFile", {
	enumerable: true,
	get: function() {
		return isSecretFile;
	}
});
