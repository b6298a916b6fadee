title: {de: Negative Zahlen, en: Numbers below zero, pt: Números negativos}
subject: math
concepts: [compare_integers]
grades: [3, 8]
codes: [6.NS.C.5, 6.NS.C.6c, EF07MA03, ENG-Y4-NPV-3, ENG-Y5-NPV-3, ENG-Y6-NPV-3, ENG-KS3-N-2, BY-GYM-M5-1.1-5, BY-GYM-M5-1.1-6]
---
thermometer: {de: "Welche Temperatur zeigt das Thermometer?", en: "What temperature is shown?", pt: "Que temperatura o termômetro indica?"}
marks_below:
  de: "Die Säule endet {count} {count:Strich|Striche} unter der Null."
  en: "The level is {count} {count:mark|marks} below zero."
  pt: "O nível está {count} {count:traço|traços} abaixo do zero."
as_signed: {de: Schreibe als positive oder negative Zahl., en: Write as a positive or negative number., pt: Represente com um número positivo ou negativo.}
meanings:
  sea: {de: "{amount} {negative:unter|über} dem Meeresspiegel", en: "{amount} {negative:below|above} sea level", pt: "{amount} {negative:abaixo|acima} do nível do mar"}
  frost: {de: "{amount} Grad {negative:unter|über} null", en: "{amount} degrees {negative:below|above} zero", pt: "{amount} graus {negative:abaixo|acima} de zero"}
  account: {de: "{amount} {negative:Schulden|Guthaben}", en: "{negative:a debt|savings} of {amount}", pt: "{negative:uma dívida|um crédito} de {amount}"}
zero:
  sea: {de: Null ist die Höhe des Meeresspiegels., en: Zero stands for sea level., pt: O zero representa o nível do mar.}
  frost: {de: Temperaturen unter null sind negativ., en: Temperatures below zero are negative., pt: Temperaturas abaixo de zero são negativas.}
  account: {de: "Null heißt: weder Schulden noch Guthaben.", en: Zero means neither debt nor savings., pt: Zero significa nem dívida nem crédito.}
count_back: {de: Zähle in gleichen Schritten rückwärts weiter., en: Keep counting back in equal steps., pt: Continue contando para trás em passos iguais.}
sequence: {de: "{start}; ___; ___", en: "{start}, ___, ___", pt: "{start}; ___; ___"}
to_zero: {de: "Bis zur Null:", en: "As far as zero:", pt: "Até o zero:"}
past_zero: {de: "So weit geht es unter null:", en: "It goes this far below zero:", pt: "Quanto passa do zero:"}
night:
  text:
    de: "Am Abend sind es {start}. In der Nacht wird es um {fall} Grad kälter. {rising:Am Morgen wird es um {rise} Grad wärmer. |}Welche Temperatur herrscht dann?"
    en: "In the evening it is {start}. At night it gets {fall} degrees colder. {rising:In the morning it gets {rise} degrees warmer. |}What is the temperature then?"
    pt: "À tarde, faz {start} na serra. À noite, a temperatura cai {fall} graus. {rising:De manhã, sobe {rise} graus. |}Qual é a temperatura final?"
  answer: {de: "Die Temperatur beträgt dann {answer}.", en: "It is then {answer}.", pt: "A temperatura final é {answer}."}
gaps:
  towns:
    text:
      de: "Auf einem Berg misst man {low}, im Tal {high}. Wie groß ist der Temperaturunterschied?"
      en: "It is {low} on a mountain and {high} in the valley. What is the difference in temperature?"
      pt: "Faz {low} no alto de uma montanha e {high} no vale. Qual é a diferença de temperatura?"
    answer: {de: "Der Unterschied beträgt {answer}.", en: "The difference is {answer}.", pt: "A diferença é de {answer}."}
  sea:
    text:
      de: "Vom Meeresspiegel aus gemessen schwimmt ein Wal bei {low}. Genau über ihm fliegt eine Möwe bei {high}. Wie weit sind sie voneinander entfernt?"
      en: "A whale dives to {low}, measured from sea level. A gull flies right above it at {high}. How far apart are they?"
      pt: "Uma baleia está a {low} em relação ao nível do mar. Bem acima dela, uma gaivota voa a {high}. Qual é a distância entre elas?"
    answer: {de: "Sie sind {answer} voneinander entfernt.", en: "They are {answer} apart.", pt: "A distância é de {answer}."}
mistakes:
  wrong_way: {de: Es wird in die falsche Richtung gezählt., en: The count goes in the wrong direction., pt: Conta-se no sentido errado.}
  miscounted: {de: Die Striche sind falsch gezählt., en: The marks are miscounted., pt: Os traços foram mal contados.}
