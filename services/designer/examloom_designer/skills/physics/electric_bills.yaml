title: {de: Elektrische Leistung und Energie, en: Electrical power and energy, pt: Potência e consumo de energia}
subject: [physics, science]
concepts: [electric_power]
grades: [7, 12]
codes: [EF08CI04, EM13CNT107]
---
things:
  charger: {de: Ein Handy, en: A phone, pt: Um celular}
  headlamp: {de: Ein Scheinwerfer, en: A headlight, pt: Um farol}
  drill: {de: Ein Akkuschrauber, en: A cordless drill, pt: Uma parafusadeira}
  television: {de: Ein Fernseher, en: A television, pt: Uma televisão}
  computer: {de: Ein Computer, en: A computer, pt: Um computador}
  conditioner: {de: Ein Klimagerät, en: An air conditioner, pt: Um ar-condicionado}
given:
  power: {de: "{thing} wird mit {voltage} betrieben. Es fließen {current}.", en: "{thing} runs on {voltage} and draws {current}.", pt: "{thing} funciona com {voltage} e corrente de {current}."}
  voltage: {de: "{thing} nimmt die Leistung {power} auf. Es fließen {current}.", en: "{thing} has a power of {power} and draws {current}.", pt: "{thing} tem potência de {power} e corrente de {current}."}
  current: {de: "{thing} nimmt bei {voltage} die Leistung {power} auf.", en: "{thing} has a power of {power} at {voltage}.", pt: "{thing} tem potência de {power} sob {voltage}."}
runs: {de: "{thing} mit der Leistung {power} läuft {hours} lang.", en: "{thing} with a power of {power} runs for {hours}.", pt: "{thing} de {power} funciona durante {hours}."}
runs_daily:
  de: "{thing} mit der Leistung {power} läuft an {days} Tagen jeweils {hours} lang."
  en: "{thing} with a power of {power} runs for {hours} a day on {days} days."
  pt: "{thing} de {power} funciona {hours} por dia, durante {days} dias."
priced: {de: "{told} Jede Kilowattstunde kostet {tariff}.", en: "{told} Each kilowatt-hour costs {tariff}.", pt: "{told} Cada quilowatt-hora custa {tariff}."}
how_much: {de: "Wie viel kostet der Betrieb insgesamt?", en: "What is the total cost?", pt: "Qual é o custo total?"}
costs: {de: "Der Betrieb kostet {answer}.", en: "The total cost is {answer}.", pt: "O custo total é de {answer}."}
mistakes:
  by_hundred: {de: Ein Kilowatt wird als hundert Watt gerechnet., en: A kilowatt is taken as a hundred watts., pt: Um quilowatt é tomado como cem watts.}
  no_tariff: {de: Die Energie wird nicht mit dem Preis multipliziert., en: The energy is not multiplied by the price., pt: A energia não é multiplicada pela tarifa.}
