title: {de: Prozentuale Veränderung, en: Percent change, en-GB: Percentage change, pt: Acréscimos e descontos}
subject: math
concepts: [percent_change, percent_of_quantity]
grades: [6, 11]
codes: [7.RP.A.3, 7.EE.B.3, BY-GYM-M7-3-4, ENG-KS3-R-8, EF07MA02, EF08MA04, EF09MA05]
---
new:
  ask: {de: Berechne den neuen Wert., en: Find the new amount., pt: Calcule o novo valor.}
  text: {de: "{old} werden um {rate} {up:erhöht|verringert}.", en: "{old} is {up:increased|decreased} by {rate}.", pt: "{old} com {up:acréscimo|redução} de {rate}."}
rate:
  ask: {de: "Um wie viel Prozent ändert sich der Wert?", en: "By what percentage does the amount change?", pt: Calcule a variação percentual.}
  text: {de: "{up:Zunahme|Abnahme} von {old} auf {new}", en: "{up:An increase|A decrease} from {old} to {new}", pt: "{up:Aumento|Redução} de {old} para {new}"}
change: {de: "{up:Zunahme|Abnahme} um {rate}", en: "{up:An increase|A decrease} of {rate}", pt: "{up:Aumento|Desconto} de {rate}"}
factor: {de: "Mit welcher Dezimalzahl multiplizierst du den alten Wert, um den neuen zu erhalten?", en: "By what decimal do you multiply the old amount to get the new one?", pt: "Por qual número decimal se multiplica o valor antigo para obter o novo?"}
factors: {de: Ordne jeder Änderung ihren Faktor zu., en: Match each change with its multiplier., pt: Associe cada variação ao seu fator de multiplicação.}
news:
  fee:
    text: {de: "Eine Jahreskarte fürs Schwimmbad kostet {old}. Der Preis wird um {rate} {up:erhöht|gesenkt}.", en: "A season pass for a pool costs {old}. The price goes {up:up|down} by {rate}.", pt: "A mensalidade de uma escola de natação é {old}. Ela terá {up:um aumento|uma redução} de {rate}."}
    ask: {de: "Wie hoch ist der neue Preis?", en: "What is the new price?", pt: "Qual será o novo valor?"}
    answer: {de: "Der neue Preis beträgt {answer}.", en: "The new price is {answer}.", pt: "O novo valor será {answer}."}
  runners:
    text: {de: "An einem Stadtlauf nahmen letztes Jahr {old} Personen teil. Dieses Jahr sind es {rate} {up:mehr|weniger}.", en: "Last year, {old} people entered a fun run. This year there are {rate} {up:more|fewer}.", pt: "No ano passado, {old} pessoas participaram de uma corrida. Neste ano, são {rate} a {up:mais|menos}."}
    ask: {de: "Wie viele Personen nehmen dieses Jahr teil?", en: "How many people enter this year?", pt: "Quantas pessoas participam neste ano?"}
    answer: {de: "Dieses Jahr nehmen {answer} Personen teil.", en: "This year, {answer} people enter.", pt: "Neste ano, participam {answer} pessoas."}
rates:
  price:
    text: {de: "Der Preis eines Kopfhörers {up:steigt|sinkt} von {old} auf {new}.", en: "The price of some headphones {up:rises|falls} from {old} to {new}.", pt: "O preço de um fone de ouvido {up:subiu|caiu} de {old} para {new}."}
    ask: {de: "Um wie viel Prozent {up:steigt|sinkt} der Preis?", en: "By what percentage does the price {up:rise|fall}?", pt: "Qual foi o percentual de {up:aumento|queda}?"}
    answer: {de: "Der Preis {up:steigt|sinkt} um {answer}.", en: "The price {up:rises|falls} by {answer}.", pt: "O preço {up:subiu|caiu} {answer}."}
  birds:
    text: {de: "An einem See wurden im Vorjahr {old} Wasservögel gezählt, in diesem Jahr {new}.", en: "Last year, {old} birds were counted at a lake. This year, {new} were counted.", pt: "No ano passado, foram contadas {old} aves em uma lagoa. Neste ano, foram {new}."}
    ask: {de: "Um wie viel Prozent hat die Zahl {up:zugenommen|abgenommen}?", en: "By what percentage has the number {up:increased|decreased}?", pt: "Qual foi o percentual de {up:aumento|queda}?"}
    answer: {de: "Die Zahl hat um {answer} {up:zugenommen|abgenommen}.", en: "The number has {up:increased|decreased} by {answer}.", pt: "O número de aves {up:aumentou|diminuiu} {answer}."}
originals:
  bike:
    text: {de: "Nach einer {up:Preiserhöhung|Preissenkung} um {rate} kostet ein Roller {new}.", en: "After a price {up:increase|cut} of {rate}, a scooter costs {new}.", pt: "Após um {up:aumento|desconto} de {rate}, um patinete custa {new}."}
    ask: {de: "Wie viel hat er vorher gekostet?", en: "What did it cost before?", pt: "Quanto ele custava antes?"}
    answer: {de: "Vorher hat der Roller {answer} gekostet.", en: "The scooter cost {answer} before.", pt: "Antes, o patinete custava {answer}."}
  power:
    text: {de: "Die Stromrechnung einer Familie beträgt {new}. Das sind {rate} {up:mehr|weniger} als beim letzten Mal.", en: "A family’s electricity bill is {new}. That is {rate} {up:more|less} than the last one.", pt: "A conta de luz de uma família foi de {new}. Isso é {rate} a {up:mais|menos} que a conta anterior."}
    ask: {de: "Wie hoch war die letzte Rechnung?", en: "How much was the last bill?", pt: "Qual foi o valor da conta anterior?"}
    answer: {de: "Die letzte Rechnung betrug {answer}.", en: "The last bill was {answer}.", pt: "A conta anterior foi de {answer}."}
twice:
  text:
    de: "Ein Fahrrad kostet {old}. Im Frühjahr wird der Preis um {rise} erhöht. Im Herbst wird der neue Preis um {fall} gesenkt."
    en: "A bicycle costs {old}. In March, the price goes up by {rise}. In October, the new price is cut by {fall}."
    pt: "Uma bicicleta custa {old}. Em março, o preço sobe {rise}. Em outubro, o novo preço tem um desconto de {fall}."
  ask: {de: "Wie viel kostet das Fahrrad danach?", en: "What does the bicycle cost in the end?", pt: "Qual é o preço final?"}
  answer: {de: "Am Ende kostet das Fahrrad {answer}.", en: "In the end, the bicycle costs {answer}.", pt: "O preço final é {answer}."}
overall:
  text:
    de: "Ein Geschäft senkt alle Preise um {first}. Eine Woche später senkt es die neuen Preise noch einmal um {second}."
    en: "A shop cuts all its prices by {first}. A week later, it cuts the new prices by another {second}."
    pt: "Uma loja reduz todos os preços em {first}. Uma semana depois, reduz os novos preços em mais {second}."
  ask: {de: "Um wie viel Prozent sind die Preise insgesamt gesunken?", en: "By what percentage have the prices fallen overall?", pt: "Qual é o desconto único equivalente?"}
  answer: {de: "Die Preise sind insgesamt um {answer} gesunken.", en: "Overall, the prices have fallen by {answer}.", pt: "O desconto equivalente é de {answer}."}
surcharges:
  tax:
    text: {de: "Ein Rucksack kostet {price}. An der Kasse kommen {rate} Steuer dazu.", en: "A backpack is priced at {price}. The sales tax is {rate}.", pt: "Uma mochila custa {price}. No caixa, cobra-se mais {rate} de imposto."}
    ask: {de: "Wie viel ist insgesamt zu zahlen?", en: "What is the total cost?", pt: "Qual é o total a pagar?"}
    answer: {de: "Insgesamt sind {answer} zu zahlen.", en: "The total cost is {answer}.", pt: "O total a pagar é {answer}."}
  tip:
    text: {de: "Im Restaurant beträgt die Rechnung {price}. {who} gibt {rate} Trinkgeld.", en: "A restaurant bill is {price}. {who} adds a tip of {rate}.", pt: "A conta de um restaurante é de {price}. {who} paga ainda {rate} de taxa de serviço."}
    ask: {de: "Wie viel zahlt {who:er|sie} insgesamt?", en: "How much does {who:he|she} pay in all?", pt: "Quanto {who:ele|ela} paga ao todo?"}
    answer: {de: "{who} zahlt insgesamt {answer}.", en: "{who} pays {answer} in all.", pt: "{who} paga {answer} ao todo."}
  markup:
    text: {de: "Ein Geschäft kauft eine Lampe für {price} ein und schlägt {rate} auf.", en: "A store buys a lamp for {price} and marks it up by {rate}.", en-GB: "A shop buys a lamp for {price} and sells it at a profit of {rate}.", pt: "Uma loja compra uma luminária por {price} e a revende com lucro de {rate} sobre o custo."}
    ask: {de: "Wie hoch ist der Verkaufspreis?", en: "What is the selling price?", pt: "Qual é o preço de venda?"}
    answer: {de: "Der Verkaufspreis beträgt {answer}.", en: "The selling price is {answer}.", pt: "O preço de venda é {answer}."}
taxed_sale:
  text: {de: "Eine Jacke für {price} wird um {off} reduziert. Auf den neuen Preis kommen {tax} Steuer.", en: "A {price} jacket is on sale for {off} off. A sales tax of {tax} is added to the sale price.", pt: "Uma jaqueta de {price} tem {off} de desconto. Sobre o novo preço, cobra-se {tax} de imposto."}
  ask: {de: "Wie viel ist insgesamt zu zahlen?", en: "What is the total cost?", pt: "Qual é o total a pagar?"}
  answer: {de: "Insgesamt sind {answer} zu zahlen.", en: "The total cost is {answer}.", pt: "O total a pagar é {answer}."}
mistakes:
  new_share: {de: Statt der Änderung wird der neue Wert in Prozent angegeben., en: The new amount is given as a percentage instead of the change., pt: Indica-se o novo valor em porcentagem em vez da variação.}
  rates_added: {de: "Die Prozentsätze werden verrechnet, obwohl sie verschiedene Grundwerte haben.", en: The percentages are combined although they refer to different amounts., pt: "As taxas são combinadas, embora incidam sobre valores diferentes."}
  tax_left_out: {de: Die Steuer wird vergessen., en: The tax is left out., pt: O imposto é esquecido.}
