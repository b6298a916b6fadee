title: {de: Größen pro Einheit, en: Unit rates, pt: Razão entre grandezas}
subject: math
concepts: [unit_rates]
grades: [6, 11]
codes: [6.RP.A.2, 6.RP.A.3b, 7.RP.A.1, 7.RP.A.2b, HSG-MG.A.2, ENG-KS3-R-10, EF09MA07, EM13MAT314]
---
unit_price: {de: Berechne den Preis pro Einheit., en: Find the unit price., pt: Calcule o preço unitário.}
offer: {de: "{amount} {goods} kosten {price}. Was kostet {one}?", en: "The price of {amount} of {goods} is {price}. What is the price of {one}?", pt: "{amount} de {goods} custam {price}. Quanto custa {one}?"}
outputs:
  pages: {de: "{total} Seiten in {minutes} Minuten sind ___ Seiten pro Minute.", en: "{total} pages in {minutes} minutes is ___ pages per minute.", pt: "{total} páginas em {minutes} minutos são ___ páginas por minuto."}
  words: {de: "{total} Wörter in {minutes} Minuten sind ___ Wörter pro Minute.", en: "{total} words in {minutes} minutes is ___ words per minute.", pt: "{total} palavras em {minutes} minutos são ___ palavras por minuto."}
  turns: {de: "{total} Umdrehungen in {minutes} Minuten sind ___ Umdrehungen pro Minute.", en: "{total} turns in {minutes} minutes is ___ turns per minute.", pt: "{total} voltas em {minutes} minutos são ___ voltas por minuto."}
bottling:
  text: {de: "Eine Maschine füllt gleichmäßig {total} Flaschen in {known} Minuten. Bestellt sind {order} Flaschen.", en: "A machine fills {total} bottles in {known} minutes at a steady rate. An order is for {order} bottles.", pt: "Uma máquina enche {total} garrafas em {known} minutos, em ritmo constante. Há um pedido de {order} garrafas."}
  ask: {de: "Wie lange braucht sie dafür?", en: "How long does the order take?", pt: "Quanto tempo ela leva para atender ao pedido?"}
  answer: {de: "Die Maschine braucht dafür {answer}.", en: "The order takes {answer}.", pt: "A máquina leva {answer}."}
bags:
  text: {de: "Ein Sack mit {few} Kartoffeln kostet {a}. Ein Sack mit {many} kostet {b}.", en: "A bag with {few} of potatoes costs {a}. A bag with {many} costs {b}.", pt: "Um saco com {few} de batatas custa {a}. Um saco com {many} custa {b}."}
  ask: {de: "Um wie viel ist {one} im großen Sack billiger?", en: "How much cheaper is {one} from the large bag?", pt: "Quanto {one} custa a menos no saco grande?"}
  answer: {de: "Im großen Sack ist {one} um {answer} billiger.", en: "From the large bag, {one} is {answer} cheaper.", pt: "No saco grande, {one} custa {answer} a menos."}
painting:
  text: {de: "{who} streicht gleich große Zaunfelder. Für {part} eines Felds braucht {who:er|sie} {hours} einer Stunde.", en: "{who} paints {part} of a fence panel in {hours} of an hour, at a steady rate.", pt: "{who} pinta {part} de um painel em {hours} de hora, em ritmo constante."}
  ask: {de: "Wie viele Felder schafft {who:er|sie} pro Stunde?", en: "How many panels does {who:he|she} paint per hour?", pt: "Quantos painéis {who:ele|ela} pinta por hora?"}
  answer: {de: "{who} schafft {answer} Felder pro Stunde.", en: "{who} paints {answer} panels per hour.", pt: "{who} pinta {answer} painéis por hora."}
district:
  text: {de: "In einem Landkreis mit {area} Fläche leben {people} Menschen.", en: "A district covers {area} and has a population of {people}.", pt: "Um município de {area} tem {people} habitantes."}
  ask: {de: "Wie viele Menschen sind das pro Quadratkilometer?", en: "How many people is that per square {miles:mile|kilometre}?", pt: "Qual é a densidade demográfica, em habitantes por quilômetro quadrado?"}
  answer: {de: "Das sind {answer} Menschen pro Quadratkilometer.", en: "That is {answer} people per square {miles:mile|kilometre}.", pt: "São {answer} habitantes por quilômetro quadrado."}
cars:
  text: {de: "Mit {one} Benzin kommt ein Kleinbus {short} weit, ein Auto {long}. Für {one} zahlt man {price}. Geplant ist eine Reise von {way}.", en: "On {one} of fuel, a van travels {short} and a car travels {long}. The price of {one} is {price}. A family plans a trip of {way}.", pt: "Com {one} de gasolina, uma van percorre {short} e um carro percorre {long}. O preço de {one} é {price}. Uma família planeja uma viagem de {way}."}
  ask: {de: "Wie viel Benzingeld spart man mit dem Auto?", en: "How much less does the fuel cost if they take the car?", pt: "Quanto ela economiza em gasolina se for de carro?"}
  answer: {de: "Mit dem Auto spart man {answer} Benzingeld.", en: "Taking the car saves {answer} on fuel.", pt: "Indo de carro, a economia é de {answer}."}
mistakes:
  rates_subtracted: {de: Die Strecke wird durch den Unterschied der Reichweiten geteilt., en: The distance is divided by the difference of the two rates., pt: A distância é dividida pela diferença dos rendimentos.}
  totals: {de: Die Gesamtpreise werden verglichen., en: The total prices are compared., pt: Comparam-se os preços totais.}
  point: {de: Beim Teilen bleibt eine Null zu viel stehen., en: An extra zero is kept when dividing., pt: Sobra um zero a mais na divisão.}
