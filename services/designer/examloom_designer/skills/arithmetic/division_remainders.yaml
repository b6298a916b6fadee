title: {de: Teilen mit Rest, en: Division with remainders, pt: Divisão com resto}
subject: math
concepts: [division_remainders]
grades: [2, 6]
codes: [4.NBT.B.6, 4.OA.A.3, BY-GS-M12-1.2-1, BY-GS-M34-1.2-3, EF03MA08, EF04MA07, EF04MA12, EF06MA03,
  ENG-Y5-MD-6, ENG-Y6-ASMD-2]
---
with_rest: {de: Teile. Schreibe den Rest dazu., en: Divide. Write the remainder too., pt: Divida e escreva também o resto.}
claimed: {all: "{prompt} = {claimed}"}
ring_groups: {de: "Kreise immer {size} Plättchen ein.", en: "Circle groups of {size}.", pt: "Circule grupos de {size}."}
groups_and_rest: {de: "Gruppen: ___, Rest: ___", en: "Groups: ___, left over: ___", pt: "Grupos: ___, resto: ___"}
same_rest:
  de: "Welche Zahlen lassen beim Teilen durch {size} den Rest {rest}?"
  en: "Which numbers leave a remainder of {rest} when divided by {size}?"
  pt: "Quais números deixam resto {rest} na divisão por {size}?"
undo:
  de: "Ich teile meine Zahl durch {size}. Ich erhalte {n}, und es bleibt der Rest {rest}. Wie heißt meine Zahl? Mache die Probe."
  en: "I divide my number by {size}. I get {n}, with {rest} left over. What is my number? Check your answer."
  pt: "Divido meu número por {size}. O quociente é {n} e o resto é {rest}. Qual é o número? Confira sua resposta."
one_more: {de: "Auch der Rest braucht Platz:", en: "Those left over need room too:", pt: "Quem sobra também precisa de lugar:"}
stories:
  boats:
    text:
      de: "{total} Personen wollen Boot fahren. In ein Boot passen {size}. Wie viele Boote brauchen sie mindestens?"
      en: "{total} people want to go boating. Each boat holds {size}. What is the smallest number of boats they need?"
      pt: "{total} pessoas vão passear de barco. Em cada barco cabem {size}. Quantos barcos são necessários, no mínimo?"
    answer: {de: "Sie brauchen {answer} Boote.", en: "They need {answer} boats.", pt: "São necessários {answer} barcos."}
  tents:
    text:
      de: "{total} Kinder fahren ins Zeltlager. In einem Zelt können {size} schlafen. Wie viele Zelte brauchen sie mindestens?"
      en: "{total} children go camping. Each tent sleeps {size}. What is the smallest number of tents they need?"
      pt: "{total} crianças vão acampar. Em cada barraca dormem até {size}. Quantas barracas são necessárias, no mínimo?"
    answer: {de: "Sie brauchen {answer} Zelte.", en: "They need {answer} tents.", pt: "São necessárias {answer} barracas."}
  teams:
    text:
      de: "{total} Kinder bilden Mannschaften. In jeder sind {size} Kinder. Wie viele Mannschaften werden vollständig?"
      en: "{total} children make teams of {size}. How many full teams are there?"
      pt: "{total} crianças formam equipes de {size}. Quantas equipes ficam completas?"
    answer:
      de: "{answer} Mannschaften werden vollständig."
      en: "There are {answer} full teams."
      pt: "Ficam completas {answer} equipes."
  left:
    text:
      de: "{who} verteilt {total} Karten an {size} Kinder. Alle bekommen gleich viele und möglichst viele. Wie viele Karten bleiben übrig?"
      en: "{who} deals {total} cards equally to {size} children. Each gets as many as possible. How many cards are left over?"
      pt: "{who} reparte {total} cartas igualmente entre {size} crianças. Cada uma recebe o máximo possível. Quantas cartas sobram?"
    answer:
      de: "{answer} {answer:Karte bleibt|Karten bleiben} übrig."
      en: "{answer} {answer:card is|cards are} left over."
      pt: "{answer:Sobra|Sobram} {answer} {answer:carta|cartas}."
mistakes:
  rest_too_large:
    de: Der Rest muss kleiner sein als der Teiler.
    en: The remainder must be less than the divisor.
    pt: O resto deve ser menor que o divisor.
  overshot:
    de: Es wird das nächstgrößere Vielfache genommen.
    en: The next larger multiple is used.
    pt: Usa-se o múltiplo seguinte.
  rest_missing:
    de: Als Rest steht, was bis zum nächsten Vielfachen fehlt.
    en: The gap to the next multiple is given as the remainder.
    pt: O que falta para o próximo múltiplo é dado como resto.
  other_rest:
    de: "Bei {wrong} bleibt ein anderer Rest oder keiner."
    en: "{wrong} leaves another remainder, or none."
    pt: "{wrong} deixa outro resto, ou nenhum."
  rest_misread:
    de: Der Rest wird nicht passend zur Frage gedeutet.
    en: The remainder is not used as the question needs.
    pt: O resto não é interpretado conforme a pergunta.
