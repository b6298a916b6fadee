title: {de: Erhaltung der Masse, en: Conservation of mass, pt: Conservação da massa}
subject: [chemistry, science]
concepts: [conservation_of_mass]
grades: [6, 12]
codes: [MS-PS1-5, HS-PS1-7, EF09CI02, EM13CNT101]
---
measures:
  oxide: {de: die Masse des Oxids, en: the mass of the oxide, pt: a massa do óxido}
  oxygen: {de: die Masse des gebundenen Sauerstoffs, en: the mass of oxygen that reacts, pt: a massa de oxigênio que reage}
  now: {de: die nun nötige Masse an Sauerstoff, en: the mass of oxygen needed now, pt: a massa de oxigênio necessária agora}
  gas: {de: die Masse des entwichenen Gases, en: the mass of the gas given off, pt: a massa do gás liberado}
  excess: {de: die Masse des übrigen Sauerstoffs, en: the mass of oxygen left over, pt: a massa de oxigênio que sobra}
elements:
  magnesium: {de: Magnesium, en: magnesium, pt: magnésio}
  copper: {de: Kupfer, en: copper, pt: cobre}
  calcium: {de: Calcium, en: calcium, pt: cálcio}
  iron: {de: Eisen, en: iron, pt: ferro}
  carbon: {de: Kohlenstoff, en: carbon, pt: carbono}
carbonates:
  limestone: {de: Calciumcarbonat, en: calcium carbonate, pt: carbonato de cálcio}
  magnesite: {de: Magnesiumcarbonat, en: magnesium carbonate, pt: carbonato de magnésio}
  copper: {de: Kupfercarbonat, en: copper carbonate, pt: carbonato de cobre}
kept: {de: Die Ausgangsstoffe haben zusammen dieselbe Masse wie die Produkte., en: The reactants and the products have the same total mass., pt: Reagentes e produtos têm a mesma massa total.}
combines:
  de: "{own} {element} reagieren mit {oxygen} Sauerstoff vollständig zu einem Oxid."
  en: "{own} of {element} reacts completely with {oxygen} of oxygen to form an oxide."
  pt: "{own} de {element} reagem totalmente com {oxygen} de oxigênio e formam um óxido."
forms:
  de: "{own} {element} reagieren mit Sauerstoff vollständig zu {oxide} Oxid."
  en: "{own} of {element} reacts completely with oxygen to form {oxide} of an oxide."
  pt: "{own} de {element} reagem totalmente com oxigênio e formam {oxide} de óxido."
again: {de: "{first} Nun sollen {more} {element} reagieren.", en: "{first} Now {more} of {element} is used.", pt: "{first} Agora são usados {more} de {element}."}
sealed:
  de: "{first} Nun werden {more} {element} mit {offered} Sauerstoff erhitzt. Es entsteht dasselbe Oxid."
  en: "{first} Now {more} of {element} is heated with {offered} of oxygen. The same oxide forms."
  pt: "{first} Agora, {more} de {element} são aquecidos com {offered} de oxigênio. Forma-se o mesmo óxido."
heated:
  de: "Ein leerer Tiegel wiegt {empty}. Darin werden {before} {carbonate} erhitzt, wobei ein Gas entweicht. Danach wiegt der Tiegel mit Inhalt {after}."
  en: "An empty dish has a mass of {empty}. In it, {before} of {carbonate} is heated and gives off a gas. The dish and its contents then have a mass of {after}."
  pt: "Um cadinho vazio tem {empty}. Nele, {before} de {carbonate} são aquecidos e liberam um gás. No fim, o cadinho com o resíduo tem {after}."
mistakes:
  subtracted: {de: Die Massen werden subtrahiert., en: The masses are subtracted., pt: As massas são subtraídas.}
  summed: {de: Die Massen von Ausgangsstoff und Produkt werden addiert., en: The masses of a reactant and the product are added., pt: Somam-se as massas de um reagente e do produto.}
  gas_weightless: {de: Auch ein Gas hat eine Masse., en: A gas has mass too., pt: Um gás também tem massa.}
  equal_masses: {de: Stoffe reagieren meist nicht in gleichen Massen., en: Substances seldom react in equal masses., pt: As substâncias raramente reagem em massas iguais.}
  residue: {de: Das ist die Masse des festen Rückstands., en: This is the mass of the solid that is left., pt: Essa é a massa do resíduo sólido.}
  no_dish: {de: Die Masse des Tiegels wird nicht beachtet., en: The mass of the dish is ignored., pt: A massa do cadinho é ignorada.}
  unscaled: {de: Es wird mit dem Sauerstoff des ersten Versuchs gerechnet., en: The oxygen of the first experiment is used., pt: Usa-se o oxigênio do primeiro experimento.}
  whole_oxide: {de: Das ist die Masse des Oxids., en: This is the mass of the oxide., pt: Essa é a massa do óxido.}
