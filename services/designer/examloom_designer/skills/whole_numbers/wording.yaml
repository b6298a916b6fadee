true: {de: richtig, en: True, pt: Verdadeiro}
true_or_false: {de: "Richtig oder falsch? Kreuze an.", en: "True or false?", pt: "Verdadeiro ou falso?"}
order:
  de: "Ordne. Beginne mit der {rising:kleinsten|größten} Zahl."
  en: "Order from {rising:least to greatest|greatest to least}."
  en-GB: "Put these in order. Start with the {rising:smallest|largest}."
  pt: "Coloque em ordem, {rising:do menor para o maior|do maior para o menor}."
number_is: {de: "Die Zahl heißt {answer}.", en: "The number is {answer}.", pt: "O número é {answer}."}
each_time:
  de: "Immer {step} {rising:mehr|weniger}."
  en: "{step} {rising:more|less} each time."
  pt: "Sempre {step} a {rising:mais|menos}."
mistakes:
  one_short: {de: Beim Zählen fehlt ein Schritt., en: The count stops one step short., pt: Falta um passo na contagem.}
  one_over: {de: Es wird ein Schritt zu weit gezählt., en: The count goes one step too far., pt: A contagem avança um passo a mais.}
  by_ones: {de: Es wird in Einerschritten gezählt., en: The count goes on in ones., pt: Conta-se de um em um.}
  wrong_way:
    de: Es wird in die falsche Richtung gezählt.
    en: The count goes the wrong way.
    pt: A contagem segue no sentido contrário.
  swapped: {de: Zehner und Einer sind vertauscht., en: The tens and ones are swapped., pt: As dezenas e as unidades estão trocadas.}
  wrong_place: {de: Die Stelle wird verwechselt., en: The wrong place is used., pt: Usa-se a ordem errada.}
