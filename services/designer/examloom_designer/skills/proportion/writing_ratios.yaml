title: {de: Verhältnisse, en: Ratios, pt: Razões}
subject: math
concepts: [ratios]
grades: [5, 10]
codes: [6.RP.A.1, 6.RP.A.3a, ENG-Y6-RP-1, ENG-KS3-R-4, ENG-KS3-R-6, ENG-KS3-R-7, EF06MA15, EF07MA09]
---
simplify: {de: Kürze das Verhältnis vollständig., en: Write the ratio in simplest form., en-GB: Write the ratio in its simplest form., pt: Simplifique a razão o máximo possível.}
match_ratios: {de: Ordne jedem Verhältnis seine gekürzte Form zu., en: Match each ratio with its simplest form., pt: Associe cada razão à sua forma simplificada.}
counters: {de: Gib das Verhältnis der dunklen zu den weißen Plättchen vollständig gekürzt an., en: "Write the ratio of dark counters to white counters, as simply as possible.", pt: Escreva na forma simplificada a razão entre as fichas escuras e as brancas.}
table:
  ask: {de: "Die Farben werden immer im selben Verhältnis gemischt. Ergänze die Tabelle von links nach rechts.", en: "The paints are always mixed in the same ratio. Complete the table from left to right.", pt: "As tintas são sempre misturadas na mesma razão. Complete a tabela da esquerda para a direita."}
  blue: {de: Dosen Blau, en: Cans of blue, en-GB: Tins of blue, pt: Latas de azul}
  yellow: {de: Dosen Gelb, en: Cans of yellow, en-GB: Tins of yellow, pt: Latas de amarelo}
beads:
  text: {de: "Eine Kette hat nur rote und blaue Perlen. Das Verhältnis von Rot zu Blau ist {ratio}.", en: "A necklace has only red and blue beads. The ratio of red to blue is {ratio}.", pt: "Um colar tem apenas contas vermelhas e azuis. A razão entre vermelhas e azuis é {ratio}."}
  ask: {de: "Welcher Bruchteil aller Perlen ist rot?", en: "What fraction of all the beads is red?", pt: "Que fração do total de contas é vermelha?"}
  answer: {de: "Der Anteil der roten Perlen ist {answer}.", en: "The fraction of red beads is {answer}.", pt: "As vermelhas são {answer} do total."}
mixtures:
  drink:
    text: {de: "{who} mischt Saft und Wasser im Verhältnis {ratio}. {who:Er|Sie} nimmt {known} Saft.", en: "{who} mixes juice and water in the ratio {ratio}. {who:He|She} uses {known} of juice.", pt: "{who} mistura suco e água na razão {ratio}. {who:Ele|Ela} usa {known} de suco."}
    ask: {de: "Wie viel Wasser braucht {who:er|sie}?", en: "How much water does {who:he|she} need?", pt: "De quanta água {who:ele|ela} precisa?"}
    answer: {de: "{who} braucht {answer} Wasser.", en: "{who} needs {answer} of water.", pt: "{who} precisa de {answer} de água."}
  paint:
    text: {de: "Für rosa Farbe mischt man Rot und Weiß im Verhältnis {ratio}. {who} nimmt {known} Rot.", en: "Pink paint is mixed from red and white in the ratio {ratio}. {who} uses {known} of red.", pt: "Uma tinta rosa leva vermelho e branco na razão {ratio}. {who} usa {known} de vermelho."}
    ask: {de: "Wie viel Weiß braucht {who:er|sie}?", en: "How much white does {who:he|she} need?", pt: "De quanto branco {who:ele|ela} precisa?"}
    answer: {de: "{who} braucht {answer} Weiß.", en: "{who} needs {answer} of white.", pt: "{who} precisa de {answer} de branco."}
stronger:
  de: "Krug A enthält {a} Gläser Saft und {b} Gläser Wasser, Krug B {c} Gläser Saft und {d} Gläser Wasser. Welche Mischung schmeckt stärker nach Saft? Begründe mit einer Rechnung."
  en: "Drink A is made from {a} glasses of juice and {b} glasses of water. Drink B is made from {c} glasses of juice and {d} glasses of water. Which tastes more strongly of juice? Show how you know."
  pt: "A jarra A tem {a} copos de suco e {b} de água. A jarra B tem {c} copos de suco e {d} de água. Qual mistura é mais concentrada? Justifique com cálculos."
jug_a: {de: Krug A, en: Drink A, pt: Jarra A}
jug_b: {de: Krug B, en: Drink B, pt: Jarra B}
mistakes:
  reversed: {de: Die Reihenfolge wird vertauscht., en: The order is reversed., pt: A ordem é invertida.}
