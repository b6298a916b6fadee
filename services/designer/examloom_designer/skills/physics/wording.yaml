measures:
  time: {de: die Dauer, en: the time, pt: o tempo}
  distance: {de: die Strecke, en: the distance, pt: a distância}
  speed: {de: die Geschwindigkeit, en: the speed, pt: a velocidade}
  average_speed: {de: die Durchschnittsgeschwindigkeit, en: the average speed, pt: a velocidade média}
  acceleration: {de: die Beschleunigung, en: the acceleration, pt: a aceleração}
  mass: {de: die Masse, en: the mass, pt: a massa}
  volume: {de: das Volumen, en: the volume, pt: o volume}
  density: {de: die Dichte, en: the density, pt: a densidade}
  force: {de: die Kraft, en: the force, pt: a força}
  resultant: {de: die resultierende Kraft, en: the net force, en-GB: the resultant force, pt: a força resultante}
  weight: {de: die Gewichtskraft, en: the weight, pt: o peso}
  work: {de: die Arbeit, en: the work done, pt: o trabalho}
  power: {de: die Leistung, en: the power, pt: a potência}
  energy: {de: die Energie, en: the energy, pt: a energia}
  voltage: {de: die Spannung, en: the voltage, en-GB: the potential difference, pt: a tensão}
  current: {de: die Stromstärke, en: the current, pt: a corrente}
  resistance: {de: der Widerstand, en: the resistance, pt: a resistência}
heading: {de: "{name} in {unit}", en: "{name} ({unit})", pt: "{name} ({unit})"}
use_formula: {de: Berechne. Gib auch die Formel an., en: Calculate. Write down the formula you use., pt: Calcule. Escreva também a fórmula.}
bare: {de: "Gegeben: {first} und {second}.", en: "Given: {first} and {second}.", pt: "Dados: {first} e {second}."}
in_table: {de: "{series} Die Tabelle zeigt die Messwerte.", en: "{series} The table shows the results.", pt: "{series} A tabela mostra as medidas."}
in_graph: {de: "{series} Das Diagramm zeigt das Ergebnis.", en: "{series} The graph shows the results.", pt: "{series} O gráfico mostra o resultado."}
predict:
  de: "Der Zusammenhang gilt auch für {known}. {ask}"
  en: "The pattern continues up to {known}. {ask}"
  pt: "A relação continua válida para {known}. {ask}"
read_off: {de: "Lies ab: Wie groß ist {name} bei {at}?", en: "Read off {name} at {at}.", pt: "Leia no gráfico {name} para {at}."}
read_at:
  de: Gehe von der waagerechten Achse zum Graphen und von dort zur senkrechten Achse.
  en: Go up from the horizontal axis to the line, then across to the vertical axis.
  pt: Suba do eixo horizontal até a linha e siga até o eixo vertical.
mistakes:
  unconverted: {de: Die Einheit wird nicht umgerechnet., en: The unit is not converted., pt: A unidade não é convertida.}
  added: {de: Die Werte werden einfach addiert., en: The values are simply added., pt: Os valores são apenas somados.}
  place: {de: Das Ergebnis ist um eine Stelle verrutscht., en: The result is out by a factor of ten., pt: O resultado está errado por um fator dez.}
  no_gravity: {de: Die Masse wird als Gewichtskraft verwendet., en: The mass is used as if it were the weight., pt: A massa é usada como se fosse o peso.}
  no_half: {de: Der Faktor ein halb fehlt., en: The factor of one half is left out., pt: Falta o fator um meio.}
