title: {de: Wirkungsgrad, en: Efficiency, pt: Rendimento}
subject: [physics, science]
concepts: [energy_forms]
grades: [6, 12]
codes: [HS-PS3-1, EM13CNT101]
---
measures:
  efficiency: {de: der Wirkungsgrad, en: the efficiency, pt: o rendimento}
  useful: {de: die nutzbare Energie, en: the useful energy, pt: a energia útil}
  supplied: {de: die zugeführte Energie, en: the energy supplied, pt: a energia recebida}
  wasted: {de: die ungenutzte Energie, en: the wasted energy, pt: a energia dissipada}
  all_wasted: {de: die insgesamt ungenutzte Energie, en: the total wasted energy, pt: a energia total dissipada}
things:
  lamp: {de: Eine LED-Lampe, en: An LED lamp, pt: Uma lâmpada de LED}
  motor: {de: Ein Elektromotor, en: An electric motor, pt: Um motor elétrico}
  solar: {de: Ein Solarmodul, en: A solar panel, pt: Um painel solar}
  kettle: {de: Ein Wasserkocher, en: An electric kettle, pt: Uma chaleira elétrica}
converts: {de: "{thing} nimmt {supplied} auf. Davon werden {useful} genutzt.", en: "{thing} takes in {supplied}. Of this, {useful} is transferred usefully.", pt: "{thing} recebe {supplied} e aproveita {useful}."}
wastes: {de: "{thing} nimmt {supplied} auf. Davon bleiben {lost} ungenutzt.", en: "{thing} takes in {supplied}. Of this, {lost} is wasted.", pt: "{thing} recebe {supplied} e dissipa {lost}."}
takes: {de: "{thing} hat den Wirkungsgrad {rate} und nimmt {supplied} auf.", en: "{thing} has an efficiency of {rate} and takes in {supplied}.", pt: "{thing} tem rendimento de {rate} e recebe {supplied}."}
must_give: {de: "{thing} hat den Wirkungsgrad {rate} und liefert {useful} nutzbare Energie.", en: "{thing} has an efficiency of {rate} and gives out {useful} of useful energy.", pt: "{thing} tem rendimento de {rate} e fornece {useful} de energia útil."}
hoist:
  de: "Ein Motor hebt eine Last der Masse {mass} um {height}. Dazu nimmt er {supplied} auf. Rechne mit {gravity}."
  en: "A motor lifts a mass of {mass} by {height}. It takes in {supplied} to do so. Use {gravity}."
  pt: "Um motor ergue uma carga de {mass} a {height} de altura. Para isso, recebe {supplied}. Use {gravity}."
chain:
  de: "Der Akku eines E-Bikes gibt {battery} der Energie aus der Steckdose an den Motor weiter. Der Motor hat den Wirkungsgrad {motor}. Auf einer Fahrt liefert er {useful} nutzbare Energie."
  en: "The battery of an e-bike passes {battery} of the energy from the charger on to the motor. The motor has an efficiency of {motor}. On one ride it gives out {useful} of useful energy."
  pt: "A bateria de uma bicicleta elétrica repassa ao motor {battery} da energia recebida da tomada. O motor tem rendimento de {motor}. Em um passeio, ele fornece {useful} de energia útil."
mistakes:
  one_stage: {de: Nur die Verluste im Motor werden gezählt., en: Only the losses in the motor are counted., pt: Contam-se apenas as perdas no motor.}
  other_share: {de: Genutzter und ungenutzter Anteil werden verwechselt., en: The useful and the wasted share are mixed up., pt: A parte útil e a dissipada são trocadas.}
  nothing_used: {de: Die genutzte Energie wird nicht abgezogen., en: The useful energy is not subtracted., pt: A energia útil não é subtraída.}
  no_percent: {de: Prozentsatz und Dezimalzahl werden verwechselt., en: The percentage and the decimal are mixed up., pt: A porcentagem e o decimal são confundidos.}
