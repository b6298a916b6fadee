title: {de: Ohmsches Gesetz, en: Ohm's law, pt: Lei de Ohm}
subject: [physics, science]
concepts: [ohms_law]
grades: [6, 12]
codes: [EM13CNT107]
---
measures:
  new_current: {de: die neue Stromstärke, en: the new current, pt: a nova corrente}
things:
  wire: {de: Ein Heizdraht, en: A heating wire, pt: Um fio de aquecimento}
  lamp: {de: Ein Lämpchen, en: A small bulb, pt: Uma pequena lâmpada}
  part: {de: Ein Bauteil, en: A resistor, pt: Um resistor}
given:
  voltage: {de: "{thing} hat den Widerstand {resistance}. Die Stromstärke beträgt {current}.", en: "{thing} has a resistance of {resistance}. The current in it is {current}.", pt: "{thing} tem resistência de {resistance}. A corrente é de {current}."}
  resistance: {de: "{thing} wird an {voltage} angeschlossen. Die Stromstärke beträgt {current}.", en: "{thing} is connected to {voltage}. The current in it is {current}.", pt: "{thing} está sob uma tensão de {voltage}. A corrente é de {current}."}
  current: {de: "{thing} mit dem Widerstand {resistance} wird an {voltage} angeschlossen.", en: "{thing} with a resistance of {resistance} is connected to {voltage}.", pt: "{thing} com resistência de {resistance} está sob uma tensão de {voltage}."}
series: {de: An einem Draht werden Spannung und Stromstärke gemessen., en: A wire is tested with a voltmeter and an ammeter., pt: Medem-se a tensão e a corrente em um resistor.}
metered: {de: Im Schaltplan steht der Messwert des Strommessgeräts., en: The diagram shows the reading of the ammeter., pt: O esquema mostra a leitura do amperímetro.}
turned_up:
  de: "Bei {first} fließen durch einen Draht {flow}. Die Spannung wird auf {second} erhöht. Der Widerstand bleibt gleich."
  en: "At {first}, the current in a wire is {flow}. The supply is turned up to {second}. The resistance stays the same."
  pt: "Sob {first}, a corrente em um resistor é de {flow}. A tensão sobe para {second}. A resistência não muda."
mistakes:
  falls: {de: "Mit der Spannung steigt die Stromstärke, sie sinkt nicht.", en: "The current rises with the voltage; it does not fall.", pt: "A corrente aumenta com a tensão, e não diminui."}
