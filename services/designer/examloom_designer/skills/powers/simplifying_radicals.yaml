title:
  de: Mit Wurzeln rechnen
  en: Simplifying radicals
  en-GB: Surds
  pt: Operações com radicais
subject: math
concepts: [simplify_radicals]
grades: [8, 12]
codes: [HSN-RN.A.2, BY-GYM-M9-1-4, BY-GYM-M9-1-5, EF09MA03]
---
extract:
  de: Ziehe teilweise die Wurzel, so weit wie möglich.
  en: Write in simplest radical form.
  en-GB: Write as a surd in its simplest form.
  pt: Simplifique o radical.
rationalise:
  de: Mache den Nenner rational und vereinfache.
  en: Rationalize the denominator and simplify.
  en-GB: Rationalise the denominator and simplify.
  pt: Racionalize o denominador e simplifique.
expand:
  de: Multipliziere aus und vereinfache.
  en: Expand and simplify.
  pt: Desenvolva e simplifique.
around:
  de: "Ein Rechteck hat die Seitenlängen {long} und {short}. Gib seinen Umfang exakt und so einfach wie möglich an."
  en: "A rectangle has sides of length {long} and {short}. Give its exact perimeter in simplest form."
  pt: "Um retângulo tem lados de medidas {long} e {short}. Dê o perímetro exato na forma mais simples."
mistakes:
  no_root:
    de: Aus der Quadratzahl wird die Wurzel nicht gezogen.
    en: The square number leaves the root without its root being taken.
    pt: O quadrado perfeito sai do radical sem que a raiz seja extraída.
  factors_swapped:
    de: Der Faktor vor der Wurzel und der Radikand sind vertauscht.
    en: The numbers outside and inside the root are swapped.
    pt: O fator externo e o radicando estão trocados.
  root_lost:
    de: Das Wurzelzeichen wird weggelassen.
    en: The remaining root sign is dropped.
    pt: O radical restante é omitido.
  radicands_added:
    de: Die Radikanden werden addiert.
    en: The numbers under the roots are added.
    pt: Os radicandos são somados.
  denominator_only:
    de: Nur der Nenner wird multipliziert.
    en: Only the denominator is multiplied.
    pt: Só o denominador é multiplicado.
  no_middle:
    de: Das gemischte Glied der binomischen Formel fehlt.
    en: The middle term of the square is missing.
    pt: Falta o termo do meio do quadrado.
  squared_twice:
    de: Statt der Wurzel wird der Radikand quadriert.
    en: The number under the root is squared instead of the root.
    pt: Eleva-se ao quadrado o radicando em vez da raiz.
