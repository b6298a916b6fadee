title: {de: "Prozent, Bruch und Dezimalzahl", en: "Percents, fractions and decimals", en-GB: "Percentages, fractions and decimals", pt: "Porcentagem, fração e decimal"}
subject: math
concepts: [percent_conversion]
grades: [4, 10]
codes: [6.RP.A.3c, BY-GYM-M6-1.1-3, BY-GYM-M6-3-2, ENG-Y5-FR-11, ENG-Y5-FR-12, ENG-Y6-FR-11, ENG-KS3-N-10, EF05MA06, EF06MA13]
---
to_percent: {de: Schreibe in Prozent., en: Write as a percent., en-GB: Write as a percentage., pt: Escreva na forma de porcentagem.}
to_decimal: {de: Schreibe als Dezimalzahl., en: Write as a decimal., pt: Escreva na forma decimal.}
to_fraction: {de: Schreibe als vollständig gekürzten Bruch., en: Write as a fraction in simplest form., en-GB: Write as a fraction in its simplest form., pt: Escreva como fração irredutível.}
same_share: {de: Ordne jedem Bruch den passenden Prozentsatz zu., en: Match each fraction with its percent., en-GB: Match each fraction to its percentage., pt: Associe cada fração à sua porcentagem.}
shaded: {de: "Wie viel Prozent der Figur sind gefärbt?", en: "What percent of the grid is shaded?", en-GB: "What percentage of the grid is shaded?", pt: "Que porcentagem da figura está pintada?"}
shade: {de: "Färbe {rate} der Figur.", en: "Shade {rate} of the grid.", pt: "Pinte {rate} da figura."}
cells: {de: "{cells} beliebige Kästchen sind gefärbt.", en: "Any {cells} squares are shaded.", pt: "{cells} quadradinhos quaisquer pintados."}
surveys:
  bikes:
    text: {de: "Von {total} befragten Kindern kommen {count} mit dem Rad zur Schule.", en: "In a survey, {count} of {total} children say that they walk to school.", pt: "Em uma pesquisa, {count} de {total} crianças disseram que vão a pé para a escola."}
    ask: {de: "Wie viel Prozent sind das?", en: "What percent is that?", en-GB: "What percentage is that?", pt: "Que porcentagem isso representa?"}
    answer: {de: "Das sind {answer} der Befragten.", en: "That is {answer} of the children.", pt: "Isso representa {answer} das crianças."}
  seeds:
    text: {de: "{who} sät {total} Bohnen aus. Davon keimen {count}.", en: "{who} plants {total} seeds, and {count} of them sprout.", pt: "{who} plantou {total} sementes, e {count} delas germinaram."}
    ask: {de: "Wie viel Prozent der Bohnen keimen?", en: "What percent of the seeds sprout?", en-GB: "What percentage of the seeds sprout?", pt: "Que porcentagem das sementes germinou?"}
    answer: {de: "Es keimen {answer} der Bohnen.", en: "{answer} of the seeds sprout.", pt: "Germinaram {answer} das sementes."}
shots:
  text:
    de: "Beim Basketball trifft {one} bei {a} von {m} Würfen. {other} trifft bei {b} von {n} Würfen."
    en: "In basketball, {one} scores with {a} of {m} shots. {other} scores with {b} of {n} shots."
    pt: "No basquete, {one} acertou {a} de {m} arremessos. {other} acertou {b} de {n} arremessos."
  ask: {de: "Wer hat die bessere Trefferquote? Vergleiche in Prozent.", en: "Who has the better scoring rate? Use percentages to compare.", pt: "Quem teve o melhor aproveitamento? Compare usando porcentagens."}
first: {all: "{one}"}
second: {all: "{other}"}
mistakes:
  digits: {de: Zähler und Nenner werden hintereinander geschrieben., en: The numerator and denominator are written side by side., pt: O numerador e o denominador são escritos lado a lado.}
  denominator: {de: Nenner und Prozentsatz werden gleichgesetzt., en: The denominator is taken to be the percentage., pt: O denominador é tomado como a porcentagem.}
  sign_added: {de: Das Prozentzeichen wird nur angehängt., en: The percent sign is simply added., pt: Apenas se acrescenta o símbolo de porcentagem.}
  sign_dropped: {de: Das Prozentzeichen wird nur weggelassen., en: The percent sign is simply dropped., pt: Apenas se retira o símbolo de porcentagem.}
