// The words that divide a statement, and those of text that states nothing. Reports mix languages, so all are tried.
import { anyOf } from '../../text/any-of.js';

/** A whole token, in lower case, that stands between two parts of a statement. */
export const CONJUNCTION: RegExp = anyOf(
  /^(?:and|and then|but|then|because|since|so|so that|while|plus|as well as|along with|&)$/,
  /^(?:y|e|pero|porque|luego|además|así que|mientras)$/,
  /^(?:và|nhưng|vì|rồi|đồng thời|sau đó)$/,
  /^(?:和|及|以及|并|並|并且|且|但|但是|不过|同时|然后|因为|从而)$/,
  /^(?:および|及び|また|そして|かつ|しかし)$/,
);

/** Words that add nothing to check, beside those that the language tables mark as grammar. */
export const FILLER: RegExp = anyOf(
  /^(?:there|it|that|them|both|called|named|line|lines|done|result|results|status|output)$/,
  /^(?:se|lo|le|que|ha|han|he|hemos|llamad[ao]|línea|líneas|listo|hecho)$/,
  /^(?:đã|được|các|những|một|đều|là|bị|dòng|xong)$/,
  /^(?:[了的均已]|完成|结果|行|完了|結果|[\u3041-\u309F]+)$/,
);

/** In a few words without a verb or a full stop, one of these makes a heading. */
export const HEADING: RegExp = anyOf(
  /^(?:what|why|how|before|after|related|key|files? (?:changed|modified|added)|type of)\b/,
  /\b(?:summary|overview|description|changes?|changed|motivation|context|background|problem|solution|root cause)$/,
  /\b(?:details|notes?|testing|test plan|verification|validation|results?|checklist|impact|risks?|screenshots?)$/,
  /^(?:tests?|fix(?:es)?|added|removed|fixed|features?|usage|evidence|done|report)$/,
  /^(?:resumen|descripción|cambios|pruebas|motivación|contexto|notas|qué|por qué|cómo)/,
  /^(?:tóm tắt|mô tả|(?:các )?thay đổi|kiểm thử|kiểm tra|ghi chú|bối cảnh|kết quả)(?: \S+)?$/,
  /^.{0,4}(?:概述|摘要|总结|變更|变更|改动|背景|说明|内容|验证|测试|概要|変更点?|テスト|確認|備考|目的)$/,
);

/** Trailers, signatures, links to issues, the boxes of templates and courtesies. In lower case. */
export const BOILERPLATE: RegExp = anyOf(
  /^[a-z]+(?:-[a-z]+)*-(?:by|id|session|checkpoint|name|url|to|with|on): /,
  /^\W*(?:generated|created|made|written|co-authored) (?:with|by|using) .{0,20}\b(?:claude|codex|copilot|cursor|devin|jules|gemini|aider|opencode|amp)\b/,
  /^(?:(?:clos|fix|resolv|ref|relat|see|issue|part of|cierra|corrige)\w*(?: to| issue)?:? )?(?:(?:(?:[\w./-]*#|[a-z]{2,10}-)\d+|https?:\/\/\S+)[ ,.]*(?:and )?)+$/,
  /^(?:link to devin (?:run|session)|requested by|(?:codex|jules) task)\b/,
  /^(?:let me know|please|feel free|thanks?|here(?:'s| is| are)|hope this|by submitting|n\/a)\b/,
  /^(?:i have (?:read|signed|performed a self-review)|my code follows|(?:bug ?fix|new feature|breaking change) \()/,
  /^(?:gracias|avísame|por favor|cảm ơn|vui lòng|谢谢|如有.{0,6}请|请(?!求)|よろしく|ご確認|ご不明)/,
);
