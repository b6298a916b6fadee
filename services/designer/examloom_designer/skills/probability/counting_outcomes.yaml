title: {de: Möglichkeiten zählen, en: Counting possibilities, pt: Problemas de contagem}
subject: math
concepts: [combinatorics]
grades: [1, 12]
codes: [7.SP.C.8b, HSS-CP.B.9, EF04MA08, EF05MA09, EF08MA03, EM13MAT310, BY-GS-M12-1.3-6, BY-GS-M34-1.3-7,
  BY-GYM-M5-3.1-3, ENG-Y3-MD-3, ENG-Y4-MD-5, ENG-Y6-AL-5]
---
choices:
  clothes:
    two:
      de: "{who} hat {a} T-Shirts und {b} Hosen. {who:Er|Sie} zieht ein T-Shirt und eine Hose an."
      en: "{who} has {a} shirts and {b} pairs of shorts. {who:He|She} picks one of each."
      pt: "{who} tem {a} camisetas e {b} bermudas. Vai vestir uma camiseta e uma bermuda."
    three:
      de: "{who} hat {a} T-Shirts, {b} Hosen und {c} Mützen. {who:Er|Sie} wählt von jeder Sorte ein Stück."
      en: "{who} has {a} shirts, {b} pairs of shorts and {c} caps. {who:He|She} picks one of each."
      pt: "{who} tem {a} camisetas, {b} bermudas e {c} bonés. Vai escolher uma peça de cada tipo."
  ice:
    two:
      de: "Es gibt {a} Eissorten und {b} Soßen. {who} wählt eine Sorte und eine Soße."
      en: "There are {a} kinds of ice cream and {b} sauces. {who} picks one of each."
      pt: "Há {a} sabores de sorvete e {b} coberturas. {who} escolhe um sabor e uma cobertura."
    three:
      de: "Es gibt {a} Eissorten, {b} Soßen und {c} Arten von Waffeln. {who} wählt jeweils eine davon."
      en: "There are {a} kinds of ice cream, {b} sauces and {c} kinds of cone. {who} picks one of each."
      pt: "Há {a} sabores de sorvete, {b} coberturas e {c} tipos de casquinha. {who} escolhe uma opção de cada."
  lunch:
    two:
      de: "Es gibt {a} Gerichte und {b} Getränke. {who} wählt ein Gericht und ein Getränk."
      en: "There are {a} meals and {b} drinks. {who} picks one meal and one drink."
      pt: "A cantina tem {a} lanches e {b} sucos. {who} escolhe um lanche e um suco."
    three:
      de: "Es gibt {a} Gerichte, {b} Getränke und {c} Nachspeisen. {who} wählt jeweils eines davon."
      en: "There are {a} meals, {b} drinks and {c} desserts. {who} picks one of each."
      pt: "A cantina tem {a} lanches, {b} sucos e {c} frutas. {who} escolhe uma opção de cada."
how_many:
  de: "Wie viele Möglichkeiten gibt es?"
  en: "How many different choices are there?"
  pt: "Quantas são as possibilidades?"
there_are:
  de: "Es gibt {answer} Möglichkeiten."
  en: "There are {answer} different choices."
  pt: "São {answer} possibilidades."
digits:
  de: "Du hast diese Ziffern: {digits}. Wie viele Zahlen mit {k} Stellen kannst du bilden? Ziffern dürfen sich in einer Zahl {again:auch|nicht} wiederholen."
  en: "You have these digits: {digits}. How many numbers with {k} digits can you make? A digit {again:may|may not} be repeated in a number."
  pt: "Você tem estes algarismos: {digits}. Quantos números de {k} algarismos pode formar, {again:podendo|sem} repetir algarismos?"
by_place:
  de: "Möglichkeiten für die Plätze der Reihe nach: {factors}"
  en: "Choices for each place in turn: {factors}"
  pt: "Opções para cada posição: {factors}"
rows:
  photo:
    de: "Für ein Foto stellen sich {n} Kinder in eine Reihe. Wie viele Reihenfolgen gibt es?"
    en: "For a photo, {n} children stand in a row. How many different orders are there?"
    pt: "Para uma foto, {n} crianças ficam em fila. De quantas maneiras podem se ordenar?"
  books:
    de: "Du stellst {n} verschiedene Bücher nebeneinander ins Regal. Wie viele Reihenfolgen gibt es?"
    en: "You put {n} different books in a row on a shelf. How many different orders are there?"
    pt: "Você põe {n} livros diferentes lado a lado. De quantas maneiras pode ordená-los?"
meetings:
  hands:
    de: "Es treffen sich {n} Kinder. Jedes gibt jedem anderen einmal die Hand. Wie viele Handschläge sind das?"
    en: "There are {n} children. Each shakes hands once with each of the others. How many handshakes are there?"
    pt: "Há {n} crianças. Cada uma aperta a mão de cada uma das outras uma vez. Quantos são os apertos de mão?"
  games:
    de: "Bei einem Turnier spielen {n} Teams. Jedes spielt einmal gegen jedes andere. Wie viele Spiele gibt es?"
    en: "There are {n} teams. Each plays each of the others once. How many games are there?"
    pt: "Um torneio tem {n} times. Cada um joga uma vez contra cada um dos outros. Quantos são os jogos?"
pairs_once: {de: Jedes Paar zählt nur einmal., en: Each pair counts only once., pt: Cada par conta só uma vez.}
shirt_better:
  de: Ein neues T-Shirt bringt mehr Möglichkeiten als eine neue Hose.
  en: One more shirt would give more outfits than one more pair of shorts.
  pt: Uma camiseta a mais dá mais possibilidades que uma bermuda a mais.
committee:
  de: "Aus {n} Personen wird ein Team mit {k} Mitgliedern gebildet. Wie viele verschiedene Teams sind möglich?"
  en: "A team of {k} is chosen from {n} people. How many different teams are possible?"
  pt: "Uma comissão de {k} membros será escolhida entre {n} pessoas. Quantas comissões diferentes são possíveis?"
orders: {de: "Reihenfolgen desselben Teams:", en: "Orders of the same team:", pt: "Ordens de uma mesma comissão:"}
mixed_team:
  de: "Für eine Jury stehen {m} Erwachsene und {n} Jugendliche zur Wahl. Die Jury soll aus genau {j} Erwachsenen und {k} Jugendlichen bestehen. Die Reihenfolge spielt keine Rolle. Wie viele verschiedene Jurys sind möglich?"
  en: "There are {m} adults and {n} teenagers to choose from for a panel. The panel must have exactly {j} adults and {k} teenagers. The order does not matter. How many different panels are possible?"
  pt: "Há {m} adultos e {n} adolescentes disponíveis para um júri. O júri deve ter exatamente {j} adultos e {k} adolescentes. A ordem não importa. Quantos júris diferentes são possíveis?"
lock:
  de: "Ein Zahlenschloss hat {k} Ringe. Auf jedem Ring stehen die Ziffern von 1 bis {n}. Bei wie vielen Einstellungen kommt mindestens eine Ziffer mehrfach vor?"
  en: "A lock has {k} dials. Each dial shows the digits from 1 to {n}. In how many of the possible codes does at least one digit appear more than once?"
  pt: "Um cadeado tem {k} discos. Cada disco tem os algarismos de 1 a {n}. Em quantas das senhas possíveis pelo menos um algarismo aparece repetido?"
all_codes: {de: "Alle Einstellungen:", en: "All codes:", pt: "Todas as senhas:"}
no_repeat: {de: "Ohne Wiederholung:", en: "With no repeats:", pt: "Sem repetição:"}
mistakes:
  twice:
    de: Dieselbe Auswahl wird mehrfach gezählt.
    en: The same choice is counted more than once.
    pt: A mesma escolha é contada mais de uma vez.
  repeats:
    de: "Es wird nicht beachtet, ob Wiederholungen möglich sind."
    en: Whether repeats are possible is overlooked.
    pt: Não se observa se pode haver repetição.
