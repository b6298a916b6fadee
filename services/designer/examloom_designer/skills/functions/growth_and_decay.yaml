title: {de: Wachstum und Zerfall, en: Exponential growth and decay, pt: Crescimento e decaimento exponencial}
subject: math
concepts: [exponential_functions]
grades: [9, 12]
codes: [BY-GYM-M10-1-1, BY-GYM-M10-1-5, HSF-LE.A.1c, HSF-LE.A.2, HSF-BF.A.1a, EM13MAT304]
---
town: {de: "In einem Ort leben {start} Menschen. Ihre Zahl wächst jährlich um {rate}.", en: "A town has {start} residents. Their number grows by {rate} each year.", pt: "Uma cidade tem {start} habitantes. Esse número cresce {rate} ao ano."}
fish: {de: "In einem See leben {start} Forellen. Ihre Zahl sinkt jährlich um {rate}.", en: "A lake has {start} trout. Their number falls by {rate} each year.", pt: "Um lago tem {start} peixes. Esse número diminui {rate} ao ano."}
users: {de: "Eine Lern-App hat {start} Abos. Ihre Zahl wächst jährlich um {rate}.", en: "A learning app has {start} subscribers. Their number grows by {rate} each year.", pt: "Um aplicativo tem {start} assinantes. Esse número cresce {rate} ao ano."}
birds: {de: "Auf einer Insel brüten {start} Seevögel. Ihre Zahl sinkt jährlich um {rate}.", en: "An island has {start} seabirds. Their number falls by {rate} each year.", pt: "Uma ilha tem {start} aves marinhas. Esse número diminui {rate} ao ano."}
which_equation: {de: "{text} Welche Gleichung gibt die Anzahl $y$ nach $x$ Jahren an?", en: "{text} Which equation gives the number $y$ after $x$ years?", pt: "{text} Qual função dá o número $y$ após $x$ anos?"}
write_equation: {de: "Stelle eine Gleichung für die Anzahl $y$ nach $x$ Jahren auf.", en: "Write an equation for the number $y$ after $x$ years.", pt: "Escreva a função que dá o número $y$ após $x$ anos."}
later: {de: "Berechne die Anzahl nach {years} Jahren.{whole:| Runde auf eine ganze Zahl.}", en: "Find the number after {years} years.{whole:| Round to the nearest whole number.}", pt: "Calcule o número após {years} anos.{whole:| Arredonde para o inteiro mais próximo.}"}
bacteria:
  text:
    de: "Eine Kultur enthält {start} Bakterien. Ihre Zahl verdoppelt sich alle {span} Minuten. Wie viele sind es nach {time} Minuten?"
    en: "A culture has {start} bacteria. Their number doubles every {span} minutes. How many are there after {time} minutes?"
    pt: "Uma cultura tem {start} bactérias. Esse número dobra a cada {span} minutos. Quantas haverá após {time} minutos?"
  answer: {de: "Dann sind es {answer} Bakterien.", en: "There are {answer} bacteria.", pt: "Haverá {answer} bactérias."}
sample:
  text:
    de: "Eine Probe enthält {start} eines radioaktiven Stoffs mit einer Halbwertszeit von {span} Stunden. Nach wie vielen Stunden sind noch {left} übrig?"
    en: "A sample contains {start} of a radioactive substance with a half-life of {span} hours. After how many hours are {left} left?"
    pt: "Uma amostra contém {start} de uma substância radioativa com meia-vida de {span} horas. Após quantas horas restarão {left}?"
  answer: {de: "Das dauert {answer}.", en: "It takes {answer}.", pt: "Isso leva {answer}."}
club:
  text:
    de: "Ein Verein wächst in {years} Jahren von {start} auf {end} Mitglieder, jedes Jahr um denselben Prozentsatz. Bestimme diesen Prozentsatz."
    en: "In {years} years a club grows from {start} to {end} members, by the same percentage each year. Find this percentage."
    pt: "Em {years} anos, um clube passa de {start} para {end} sócios, crescendo à mesma taxa a cada ano. Determine essa taxa percentual."
  answer: {de: "Der Verein wächst jährlich um {answer}.", en: "The club grows by {answer} each year.", pt: "O clube cresce {answer} ao ano."}
laptop: {de: "Ein Laptop verliert jedes Jahr {rate} seines jeweiligen Werts.", en: "Each year a laptop loses {rate} of its current value.", pt: "A cada ano, um computador perde {rate} do valor que tinha."}
lost: {de: "Nach {years} Jahren hat er {total} seines Neupreises verloren.", en: "After {years} years it has lost {total} of its original value.", pt: "Após {years} anos, ele terá perdido {total} do valor inicial."}
mistakes:
  rate_as_factor: {de: Der Prozentsatz wird als Wachstumsfaktor verwendet., en: The percentage is used as the growth factor., pt: A taxa é usada como o fator de crescimento.}
  other_way: {de: Zunahme und Abnahme werden verwechselt., en: Growth and decay are confused., pt: Confunde-se crescimento com decaimento.}
  steady: {de: Es wird mit einer gleichbleibenden absoluten Änderung gerechnet., en: The change is taken to be the same amount each time., pt: Supõe-se que a variação é sempre a mesma quantidade.}
  halvings: {de: Nur die Zahl der Halbierungen wird angegeben., en: Only the number of halvings is given., pt: Indica-se apenas o número de meias-vidas.}
