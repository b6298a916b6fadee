title: {de: Dreisatz, en: Direct proportion, pt: Grandezas diretamente proporcionais}
subject: math
concepts: [direct_proportion]
grades: [3, 10]
codes: [7.RP.A.2, BY-GS-M34-3.3-4, BY-GYM-M5-4.1-4, BY-GYM-M8-2-5, ENG-Y5-MD-11, ENG-Y6-RP-1, ENG-KS3-R-9, EF05MA12, EF07MA17, EF08MA13, EF09MA08]
---
priced:
  ask: {de: Es gibt keinen Mengenrabatt., en: There is no discount for larger amounts., pt: Não há desconto por quantidade.}
  text: {de: "{known} {goods} kosten {worth}. Was kosten {wanted}?", en: "The price of {known} of {goods} is {worth}. What is the price of {wanted}?", pt: "{known} de {goods} custam {worth}. Quanto custam {wanted}?"}
purchases:
  notebooks:
    text: {de: "{known} gleiche Hefte kosten zusammen {worth}. {who} kauft {wanted} solche Hefte.", en: "{known} identical notebooks cost {worth} in all. {who} buys {wanted} of them.", pt: "{known} cadernos iguais custam {worth} ao todo. {who} compra {wanted} desses cadernos."}
    ask: {de: "Wie viel bezahlt {who:er|sie}?", en: "How much does {who:he|she} pay?", pt: "Quanto {who:ele|ela} paga?"}
    answer: {de: "{who} bezahlt {answer}.", en: "{who} pays {answer}.", pt: "{who} paga {answer}."}
  plants:
    text: {de: "Für {known} gleiche Pflanzen zahlt eine Klasse {worth}. Eine andere Klasse kauft {wanted} solche Pflanzen.", en: "A class pays {worth} for {known} identical plants. Another class buys {wanted} of these plants.", pt: "Uma turma paga {worth} por {known} mudas iguais. Outra turma compra {wanted} dessas mudas."}
    ask: {de: "Wie viel zahlt die andere Klasse?", en: "How much does the other class pay?", pt: "Quanto a outra turma paga?"}
    answer: {de: "Die andere Klasse zahlt {answer}.", en: "The other class pays {answer}.", pt: "A outra turma paga {answer}."}
recipe:
  text: {de: "Ein Rezept für {known} Personen verlangt {worth} Reis. {who} kocht für {wanted} Personen.", en: "A recipe for {known} people uses {worth} of rice. {who} cooks it for {wanted} people.", pt: "Uma receita para {known} pessoas leva {worth} de arroz. {who} vai prepará-la para {wanted} pessoas."}
  ask: {de: "Wie viel Reis braucht {who:er|sie}?", en: "How much rice does {who:he|she} need?", pt: "De quanto arroz {who:ele|ela} precisa?"}
  answer: {de: "{who} braucht {answer} Reis.", en: "{who} needs {answer} of rice.", pt: "{who} precisa de {answer} de arroz."}
table:
  ask: {de: Jede Karte kostet gleich viel. Ergänze die Tabelle., en: Every ticket costs the same. Complete the table., pt: Todos os ingressos têm o mesmo preço. Complete a tabela.}
  count: {de: Karten, en: Tickets, pt: Ingressos}
  price: {de: Preis, en: Cost, pt: Preço}
more:
  text: {de: "{who} zahlt {paid} für {known} gleiche Stifte. {other} kauft dieselben Stifte, gibt {note} und bekommt {back} zurück.", en: "{who} pays {paid} for {known} identical pens. {other} buys the same kind of pen, pays with {note} and gets {back} back.", pt: "{who} paga {paid} por {known} canetas iguais. {other} compra canetas do mesmo tipo, paga com {note} e recebe {back} de troco."}
  ask: {de: "Wie viele Stifte kauft {other} mehr als {who}?", en: "How many more pens does {other} buy than {who}?", pt: "Quantas canetas {other} compra a mais que {who}?"}
  answer: {de: "{other} kauft {answer} Stifte mehr.", en: "{other} buys {answer} more pens.", pt: "{other} compra {answer} canetas a mais."}
