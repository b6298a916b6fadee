title: {de: Stoffmenge und molare Masse, en: Moles and molar mass, pt: Mol e massa molar}
subject: [chemistry, science]
concepts: [amount_of_substance]
grades: [8, 12]
codes: [HS-PS1-7, EM13CNT101]
---
measures:
  element: {de: die Masse dieses Elements in der Probe, en: the mass of this element in the sample, pt: a massa desse elemento na amostra}
entry: {all: "{symbol}: {each}"}
table: {de: "Rechne mit diesen molaren Massen: {entries}.", en: "Use these molar masses: {entries}.", pt: "Use estas massas molares: {entries}."}
known: {de: "Die molare Masse beträgt {molar}.", en: "The molar mass is {molar}.", pt: "A massa molar é de {molar}."}
counted: {de: "Anzahl der Atome: {listed}", en: "Numbers of atoms: {listed}", pt: "Números de átomos: {listed}"}
substance: {de: "Ein Stoff hat die Formel {formula}. {table}", en: "A substance has the formula {formula}. {table}", pt: "Uma substância tem fórmula {formula}. {table}"}
sample: {de: "Eine Probe besteht aus {portion} {formula}. {table}", en: "A sample consists of {portion} of {formula}. {table}", pt: "Uma amostra contém {portion} de {formula}. {table}"}
contains:
  de: "Eine Probe aus {portion} {formula} wird auf das Element {symbol} untersucht. {table}"
  en: "A sample of {portion} of {formula} is tested for the element {symbol}. {table}"
  pt: "Em uma amostra de {portion} de {formula}, analisa-se o elemento {symbol}. {table}"
mistakes:
  no_index: {de: Jedes Element wird nur einmal gezählt., en: Each element is counted only once., pt: Cada elemento é contado só uma vez.}
  no_bracket: {de: Der Index hinter der Klammer wird übersehen., en: The number after the group is overlooked., pt: O índice após os parênteses é ignorado.}
  index_for_all: {de: Ein Index wird auf alle Elemente angewendet., en: One subscript is applied to every element., pt: Um índice é aplicado a todos os elementos.}
  per_atom: {de: Das ist die Stoffmenge aller einzelnen Atome., en: This is the amount of all the single atoms., pt: Essa é a quantidade de todos os átomos separados.}
  one_mole: {de: Das ist die Masse von einem Mol., en: This is the mass of one mole., pt: Essa é a massa de um mol.}
