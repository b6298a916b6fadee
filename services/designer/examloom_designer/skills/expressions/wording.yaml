simplify:
  de: Vereinfache so weit wie möglich.
  en: Simplify.
  pt: Simplifique.
expand:
  de: Multipliziere aus.
  en: Expand.
  pt: Aplique a propriedade distributiva.
expand_collect:
  de: Löse die Klammern auf und fasse zusammen.
  en: Expand and simplify.
  pt: Desenvolva e reduza os termos semelhantes.
factor:
  de: Faktorisiere so weit wie möglich.
  en: Factor completely.
  en-GB: Factorise completely.
  pt: Fatore completamente.
match:
  de: Ordne jedem Term den gleichwertigen Term zu.
  en: Match each expression with an equivalent one.
  pt: Associe cada expressão a uma expressão equivalente.
equivalent:
  de: "Welche Terme sind gleichwertig zu {whole}?"
  en: "Which expressions are equivalent to {whole}?"
  pt: "Quais expressões são equivalentes a {whole}?"
not_to_scale:
  de: Die Skizze ist nicht maßstäblich.
  en: The figure is not drawn to scale.
  pt: A figura não está em escala.
mistakes:
  first_term_only:
    de: Nur das erste Glied in der Klammer wird multipliziert.
    en: Only the first term in the parentheses is multiplied.
    en-GB: Only the first term in the brackets is multiplied.
    pt: Só o primeiro termo dos parênteses é multiplicado.
  minus_bracket:
    de: Das Minus vor der Klammer wird nicht auf alle Glieder angewendet.
    en: The minus sign before the parentheses is not applied to every term.
    en-GB: The minus sign before the brackets is not applied to every term.
    pt: O sinal de menos antes dos parênteses não é aplicado a todos os termos.
  sign:
    de: Ein Vorzeichen ist falsch.
    en: One sign is wrong.
    pt: Um sinal está errado.
  unlike:
    de: Glieder, die nicht gleichartig sind, werden zusammengefasst.
    en: Unlike terms are combined.
    pt: Termos que não são semelhantes são reduzidos a um só.
  adds:
    de: Es wird addiert statt multipliziert.
    en: The numbers are added instead of multiplied.
    pt: Os números são somados em vez de multiplicados.
  no_middle:
    de: Das gemischte Glied fehlt.
    en: The middle term is missing.
    pt: Falta o termo do meio.
  not_squared:
    de: Die Zahl vor der Variablen wird nicht quadriert.
    en: The coefficient is not squared.
    pt: O coeficiente não é elevado ao quadrado.
  one_step_more:
    de: Es wird ein Schritt zu viel gerechnet.
    en: One step too many is counted.
    pt: Conta-se um passo a mais.
  one_step_less:
    de: Es wird ein Schritt zu wenig gerechnet.
    en: One step too few is counted.
    pt: Conta-se um passo a menos.
