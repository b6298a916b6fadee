title: {de: Chemische Formeln lesen, en: Reading chemical formulas, pt: Leitura de fórmulas químicas}
subject: [chemistry, science]
concepts: [chemical_formulas]
grades: [6, 11]
codes: [MS-PS1-1, EF09CI03]
---
of_element: {de: "Für wie viele {symbol}-Atome steht {substance}?", en: "How many {symbol} atoms are there in {substance}?", pt: "Quantos átomos de {symbol} há em {substance}?"}
holds_element: {de: "{substance} steht für {claimed} {symbol}-Atome.", en: "The number of {symbol} atoms in {substance} is {claimed}.", pt: "O número de átomos de {symbol} em {substance} é {claimed}."}
in_all: {de: "Für wie viele Atome steht {substance} insgesamt?", en: "How many atoms are there in {substance} altogether?", pt: "Quantos átomos há, ao todo, em {substance}?"}
holds_in_all: {de: "{substance} steht für insgesamt {claimed} Atome.", en: "There are {claimed} atoms in {substance} altogether.", pt: "Há, ao todo, {claimed} átomos em {substance}."}
count: {de: Bestimme die Anzahl aller Atome., en: Find the total number of atoms., pt: Determine o número total de átomos.}
per_unit: {de: "Auf jedes {formula} kommen {n} {symbol}-Atome.", en: "Each {formula} has {n} {symbol} atoms.", pt: "Cada {formula} tem {n} átomos de {symbol}."}
sample:
  de: "Ein Modell zeigt mehrere Formeleinheiten {formula}. Es enthält {known} {symbol}-Atome."
  en: "A model shows several formula units of {formula}. It has {known} {symbol} atoms."
  pt: "Um modelo mostra várias unidades de {formula}. Ele tem {known} átomos de {symbol}."
sample_other: {de: "Wie viele {other}-Atome enthält es?", en: "How many {other} atoms does it have?", pt: "Quantos átomos de {other} ele tem?"}
sample_all: {de: "Wie viele Atome enthält es insgesamt?", en: "How many atoms does it have altogether?", pt: "Quantos átomos ele tem ao todo?"}
mistakes:
  no_coefficient: {de: Die Zahl vor der Formel wird übersehen., en: The number in front of the formula is overlooked., pt: O coeficiente é ignorado.}
  no_bracket: {de: Der Index hinter der Klammer wird übersehen., en: The number after the parentheses is overlooked., en-GB: The number after the bracket is overlooked., pt: O índice após os parênteses é ignorado.}
  no_index: {de: Nur die Symbole werden gezählt., en: Only the symbols are counted., pt: Contam-se apenas os símbolos.}
  all_atoms: {de: Die Atome aller Elemente werden gezählt., en: The atoms of all elements are counted., pt: Contam-se os átomos de todos os elementos.}
  coefficient_added: {de: Die Zahl vor der Formel wird addiert., en: The number in front of the formula is added., pt: O coeficiente é somado.}
  unwritten_one: {de: Symbole ohne Index werden nicht gezählt., en: Symbols without a subscript are not counted., pt: Os símbolos sem índice não são contados.}
