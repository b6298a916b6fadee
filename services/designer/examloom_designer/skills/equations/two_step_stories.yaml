title: {de: Sachaufgaben mit Gleichungen, en: Two-step word problems, pt: Problemas com equações}
subject: math
concepts: [equation_word_problems]
grades: [6, 9]
codes: [7.EE.B.4a, 8.EE.C.7, HSA-CED.A.1, BY-GYM-M7-3-1, BY-GYM-M7-3-3, EF07MA18, ENG-KS3-A-6, ENG-KS3-A-7]
---
canoe:
  text:
    de: "Ein Kanuverleih verlangt {start} Grundgebühr und {rate} pro Stunde. {who} zahlt insgesamt {total}."
    en: "Renting a canoe costs a fee of {start} plus {rate} per hour. {who} pays {total} in all."
    en-GB: "Hiring a canoe costs a fee of {start} plus {rate} per hour. {who} pays {total} altogether."
    pt: "O aluguel de um caiaque custa uma taxa de {start} mais {rate} por hora. {who} paga {total} ao todo."
  ask:
    de: Wie viele Stunden hat {who} das Kanu geliehen?
    en: For how many hours does {who} have the canoe?
    pt: Por quantas horas {who} alugou o caiaque?
  unknown: {de: die Anzahl der Stunden, en: the number of hours, pt: o número de horas}
  answer:
    de: "{who} hat das Kanu {answer} Stunden geliehen."
    en: "{who} has the canoe for {answer} hours."
    pt: "{who} alugou o caiaque por {answer} horas."
saving:
  text:
    de: "{who} spart für Kopfhörer, die {total} kosten. {who:Er|Sie} hat schon {start} und legt jede Woche {rate} dazu."
    en: "{who} is saving for headphones that cost {total}. {who:He|She} has {start} and adds {rate} each week."
    pt: "{who} quer comprar um fone de {total}. {who:Ele|Ela} já tem {start} e guarda mais {rate} por semana."
  ask:
    de: Nach wie vielen Wochen reicht das Geld?
    en: After how many weeks will there be enough money?
    pt: Depois de quantas semanas o dinheiro será suficiente?
  unknown: {de: die Anzahl der Wochen, en: the number of weeks, pt: o número de semanas}
  answer:
    de: Nach {answer} Wochen reicht das Geld.
    en: There will be enough after {answer} weeks.
    pt: O dinheiro será suficiente depois de {answer} semanas.
bowling:
  text:
    de: "Beim Bowling kostet jedes Spiel {rate}. Die Leihschuhe kosten einmalig {start}. {who} zahlt insgesamt {total}."
    en: "At a bowling alley, each game costs {rate}. Shoes cost {start} for the whole visit. {who} pays {total}."
    pt: "No boliche, cada partida custa {rate}. O aluguel dos sapatos custa {start}. {who} paga {total} ao todo."
  ask:
    de: Wie viele Spiele hat {who} gespielt?
    en: How many games does {who} play?
    pt: Quantas partidas {who} jogou?
  unknown: {de: die Anzahl der Spiele, en: the number of games, pt: o número de partidas}
  answer:
    de: "{who} hat {answer} Spiele gespielt."
    en: "{who} plays {answer} games."
    pt: "{who} jogou {answer} partidas."
shopping:
  text:
    de: "{who} kauft {count} gleiche Hefte und einen Zirkel für {extra}. Zusammen kostet das {total}."
    en: "{who} buys {count} identical notebooks and a pencil case for {extra}. The total is {total}."
    pt: "{who} compra {count} canetas iguais e um estojo de {extra}. A compra toda custa {total}."
  ask: {de: "Wie viel kostet ein Heft?", en: "How much is one notebook?", pt: "Quanto custa uma caneta?"}
  unknown: {de: den Preis eines Heftes, en: the price of one notebook, pt: o preço de uma caneta}
  answer: {de: "Ein Heft kostet {answer}.", en: "One notebook costs {answer}.", pt: "Uma caneta custa {answer}."}
outing:
  text:
    de: "{count} Jugendliche gehen ins Kino. Jede Person kauft eine Karte und ein Getränk. Ein Getränk kostet {snack}. Zusammen zahlen sie {total}."
    en: "A group of {count} friends goes to see a film. Each buys a ticket and a drink. A drink costs {snack}. Together they pay {total}."
    pt: "Um grupo de {count} amigos vai ao cinema. Cada um compra um ingresso e um suco. O suco custa {snack}. Juntos, eles pagam {total}."
  ask: {de: "Wie viel kostet eine Karte?", en: "How much is one ticket?", pt: "Quanto custa um ingresso?"}
  unknown: {de: den Preis einer Karte, en: the price of one ticket, pt: o preço de um ingresso}
  answer: {de: "Eine Karte kostet {answer}.", en: "One ticket costs {answer}.", pt: "Um ingresso custa {answer}."}
garden:
  text:
    de: Ein rechteckiger Schulgarten ist {more} länger als breit. Der Zaun rund um den Garten ist {around} lang.
    en: A rectangular school garden is {more} longer than it is wide. The fence around it is {around} long.
    pt: Uma horta retangular tem {more} a mais de comprimento que de largura. A cerca em volta dela mede {around}.
  ask: {de: "Wie breit ist der Garten?", en: "How wide is the garden?", pt: "Qual é a largura da horta?"}
  unknown: {de: "die Breite in {unit}", en: "the width ({unit})", pt: "a largura, em {unit}"}
  answer: {de: "Der Garten ist {answer} breit.", en: "The garden is {answer} wide.", pt: "A horta tem {answer} de largura."}
fair:
  text:
    de: In einem Freizeitpark kostet der Eintritt {start}. Jede Fahrt kostet zusätzlich {rate}.
    en: Entry to a fair costs {start}. Each ride costs another {rate}.
    pt: A entrada de um parque custa {start}. Cada brinquedo custa mais {rate}.
  claim:
    de: Man kann für Eintritt und Fahrten genau {total} ausgeben.
    en: It is possible to spend exactly {total} on entry and rides.
    pt: É possível gastar exatamente {total} com a entrada e os brinquedos.
  whole:
    de: Die Lösung ist eine ganze Zahl und passt daher als Anzahl der Fahrten.
    en: The solution is a whole number, so it can be the number of rides.
    pt: A solução é um número inteiro e pode ser a quantidade de brinquedos.
  broken:
    de: Die Anzahl der Fahrten müsste eine ganze Zahl sein. Die Lösung passt nicht zur Situation.
    en: The number of rides must be a whole number, so the solution does not fit the situation.
    pt: A quantidade de brinquedos precisa ser inteira. A solução não serve para a situação.
