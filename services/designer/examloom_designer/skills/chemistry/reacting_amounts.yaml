title: {de: Stoffumsatz berechnen, en: Reacting amounts, pt: Cálculo estequiométrico}
subject: [chemistry, science]
concepts: [stoichiometry]
grades: [8, 12]
codes: [HS-PS1-7, EM13CNT101]
---
measures:
  amount_formed: {de: die Stoffmenge dieses Produkts, en: the amount of this product, pt: a quantidade desse produto}
  mass_formed: {de: die Masse dieses Produkts, en: the mass of this product, pt: a massa desse produto}
  yield: {de: die Ausbeute, en: the yield, pt: o rendimento}
reacts:
  de: "Nach der Gleichung {reaction} werden {portion} {source} vollständig umgesetzt. Dabei entsteht {product}."
  en: "In the reaction {reaction}, {portion} of {source} reacts completely. This forms {product}."
  pt: "Na reação {reaction}, consomem-se {portion} de {source}. Forma-se {product}."
with_masses:
  de: "{reacts} Die molare Masse von {source} ist {first}, die von {product} ist {second}."
  en: "{reacts} The molar mass of {source} is {first}, and that of {product} is {second}."
  pt: "{reacts} A massa molar de {source} é {first}, e a de {product} é {second}."
obtained: {de: "{told} Aufgefangen werden nur {got} des Produkts.", en: "{told} Only {got} of the product is collected.", pt: "{told} Recolhem-se apenas {got} do produto."}
by_ratio: {de: Die Stoffmengen verhalten sich wie die Koeffizienten., en: The amounts are in the ratio of the coefficients., pt: As quantidades seguem a proporção dos coeficientes.}
mistakes:
  no_ratio: {de: Die Koeffizienten werden nicht beachtet., en: The coefficients are ignored., pt: Os coeficientes são ignorados.}
  ratio_inverted: {de: Das Verhältnis der Koeffizienten wird umgekehrt., en: The ratio of the coefficients is upside down., pt: A proporção dos coeficientes é invertida.}
  ratio_of_masses: {de: "Die Koeffizienten gelten für Stoffmengen, nicht für Massen.", en: "The coefficients compare moles, not masses.", pt: "Os coeficientes comparam mols, e não massas."}
  loss: {de: Das ist der verlorene Anteil., en: This is the share that is lost., pt: Essa é a parte perdida.}
