simplify:
  de: Vereinfache so weit wie möglich.
  en: Simplify.
  pt: Simplifique.
match:
  de: Ordne jedem Term sein Ergebnis zu.
  en: Match each expression with its result.
  pt: Associe cada expressão ao seu resultado.
unknown_exponent:
  de: Bestimme die Zahl $n$. Schreibe deinen Rechenweg auf.
  en: Find the number $n$. Show how you found it.
  pt: Determine o número $n$. Mostre seus cálculos.
mistakes:
  times_exponent:
    de: Basis und Exponent werden multipliziert.
    en: The base is multiplied by the exponent.
    en-GB: The base is multiplied by the index.
    pt: A base é multiplicada pelo expoente.
  swapped:
    de: Basis und Exponent werden vertauscht.
    en: The base and the exponent are swapped.
    en-GB: The base and the index are swapped.
    pt: A base e o expoente são trocados.
  sign:
    de: Das Vorzeichen ist falsch.
    en: The sign is wrong.
    pt: O sinal está errado.
  exponents_multiplied:
    de: Die Exponenten werden multipliziert statt addiert.
    en: The exponents are multiplied instead of added.
    en-GB: The indices are multiplied instead of added.
    pt: Os expoentes são multiplicados em vez de somados.
  exponents_added:
    de: Die Exponenten werden addiert, obwohl eine andere Regel gilt.
    en: The exponents are added where another rule applies.
    en-GB: The indices are added where another rule applies.
    pt: Os expoentes são somados, mas a propriedade é outra.
  exponents_subtracted:
    de: Die Exponenten werden subtrahiert, obwohl eine andere Regel gilt.
    en: The exponents are subtracted where another rule applies.
    en-GB: The indices are subtracted where another rule applies.
    pt: Os expoentes são subtraídos, mas a propriedade é outra.
  halved:
    de: Es wird geteilt, statt die Wurzel zu ziehen.
    en: The number is divided instead of taking its root.
    pt: Divide-se em vez de extrair a raiz.
  no_root:
    de: Die Wurzel wird nicht gezogen.
    en: The root is not taken.
    pt: A raiz não é extraída.
  one_more:
    de: Es wird ein Faktor zu viel genommen.
    en: One factor too many is used.
    pt: Usa-se um fator a mais.
  one_less:
    de: Es wird ein Faktor zu wenig genommen.
    en: One factor too few is used.
    pt: Usa-se um fator a menos.
  negative_result:
    de: Der negative Exponent wird als Vorzeichen des Ergebnisses gedeutet.
    en: The negative exponent is taken to make the result negative.
    en-GB: The negative index is taken to make the result negative.
    pt: O expoente negativo é entendido como sinal do resultado.
  no_reciprocal:
    de: Der Kehrwert wird nicht gebildet.
    en: The reciprocal is not taken.
    pt: Não se toma o inverso.
