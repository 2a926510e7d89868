import type { SetPhrases } from './set-phrase.js';

export const spanish: SetPhrases = {
  'changelog-updated':
    /(?:actualicé|actualizó|actualizado|añadí|añadió|agregué|agregó) (?:el |una entrada (?:al|en el) )(?:changelog|registro de cambios)|(?:changelog|registro de cambios) actualizado/,
  'docs-updated': /(?:actualicé|actualizó|actualizado) la documentación|documentación actualizada/,
  'no-breaking-change':
    /(?:sin|no hay) (?:cambios (?:incompatibles|disruptivos|que rompan la compatibilidad)|breaking changes)/,
  'nothing-changed':
    /no (?:cambié|modifiqué|he (?:cambiado|modificado)|se modificó) (?:ningún (?:archivo|fichero)|nada)\W*$/,
  'no-migration': /sin migraci(?:ón|ones)|no (?:requiere|hay) migraci/,
  committed: /(?:hice|he hecho) (?:el |un )?commit|cambios (?:están )?commiteados/,
  'now-uses': /ahora (?:usa|utiliza|llama a) (?:el |la )?/,
  'coverage-is': /cobertura(?:[ :]+(?:de|del|es|ahora|al|sube|subió|queda|en|tests|pruebas))*[ :]*(?=[\d.]+ ?%)/,
  'has-value': /^[\s(,:]*(?:por defecto|predeterminado|es|vale)[\s:=`]*$/,
  default: /por defecto|predeterminad/,
  limit: /límite|máximo|mínimo|tiempo de espera/,
  'other-number': /\b(?:antes|era|desde|en vez de|en lugar de)\W{0,3}$/,
  about: /\b(?:unos|unas|aproximadamente|casi) $/,
  'at-least': /(?:más del?|al menos) $/,
  unit: /^ (?:segundos?|minutos?|horas?|días?)/,
  tests: /^ (?:nuev[oa]s )?(?:pruebas|casos de prueba)\b/,
  'files-changed': /^ (?:archivos|ficheros) (?:modificados|cambiados)/,
  new: /nuev[oa]s|añad|agreg/,
  undone: /\brevi?ert|\brevirt|restaur|deshi[cz]|deshac|inicialmente|originalmente/,
  removed: /\belimin[aóé]|\bquit[aóé]|\bborr[aóé]/,
  former: /en (?:vez|lugar) de|ya no|\bantes\b|antigu|anterior|reemplaz|sustitu|renombr/,
  'left-alone': /sin cambios|intact|existente|igual que|\bsigue\b/,
  denied: /\b(?:sin|nunca|ningún|ninguna)\b|\bomit/,
  proviso: /\bsi (?:aplica|corresponde|procede|es necesario)/,
  narrowed: /\b(?:excepto|salvo|pero)\b/,
  part: /módulo|archivo|paquete|nuevo/,
  everywhere:
    /en todas partes|en todo el (?:código|proyecto|repositorio)|todos los usos|todas las (?:llamadas|referencias)/,
  fixed: /\bcorreg|\bcorrig|\barregl|\bsolucion[aóé]/,
  database: /consulta|base de datos|tabla/,
  fault: /\bfallo|\berror|excepción/,
  implemented: /\bimplement(?:a|é|ó|ad[oa])/,
  uncommitted: /sin commit/,
  cosmetic: /comentario|errata|ortograf|espacios|sangría/,
  unfinished: /pendiente|provisional|por ahora|sin implementar/,
};
