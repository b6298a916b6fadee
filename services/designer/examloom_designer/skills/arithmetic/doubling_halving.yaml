title: {de: Verdoppeln und Halbieren, en: Doubling and halving, pt: Dobro e metade}
subject: math
concepts: [doubling_halving]
grades: [0, 4]
codes: [1.OA.C.6, BY-GS-M12-1.2-5, BY-GS-M34-1.2-2, EF02MA08, EF03MA09, ENG-Y1-FR-1, ENG-Y1-MD-1, ENG-Y2-MD-1]
---
double: {de: "Das Doppelte von {n} ist ___", en: "Double {n} is ___", pt: "O dobro de {n} é ___"}
halve: {de: "Die Hälfte von {n} ist ___", en: "Half of {n} is ___", pt: "A metade de {n} é ___"}
draw_again:
  de: Male noch einmal so viele. Wie viele sind es dann?
  en: Draw the same number again. How many are there now?
  pt: Desenhe a mesma quantidade. Quantas bolinhas ficam?
table: {de: Fülle die Tabelle aus., en: Complete the table., pt: Complete a tabela.}
rows:
  1: {de: Zahl, en: Number, pt: Número}
  2: {de: das Doppelte, en: Double, pt: Dobro}
parts_of:
  triple: {de: "Das Dreifache von {n} ist ___", en: "Triple {n} is ___", pt: "O triplo de {n} é ___"}
  third: {de: "Der dritte Teil von {n} ist ___", en: "A third of {n} is ___", pt: "A terça parte de {n} é ___"}
  quarter: {de: "Der vierte Teil von {n} ist ___", en: "A quarter of {n} is ___", pt: "A quarta parte de {n} é ___"}
  fifth: {de: "Der fünfte Teil von {n} ist ___", en: "A fifth of {n} is ___", pt: "A quinta parte de {n} é ___"}
  tenth: {de: "Der zehnte Teil von {n} ist ___", en: "A tenth of {n} is ___", pt: "A décima parte de {n} é ___"}
twice:
  de: "{who} hat {a} {things}. {other} hat {doubled:doppelt|halb} so viele wie {who}. {ask}"
  en: "{who} has {a} {things}. {other} has {doubled:twice|half} as many as {who}. {ask}"
  pt: "{who} tem {a} {things}. {other} tem {doubled:o dobro|a metade} dessa quantidade. {ask}"
mistakes:
  two_more:
    de: Die Zahl wird nur um zwei verändert.
    en: The number is only changed by two.
    pt: O número muda apenas em duas unidades.
