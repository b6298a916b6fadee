title: {de: Lineare Funktionen im Sachzusammenhang, en: Linear models, pt: Problemas com função afim}
subject: math
concepts: [linear_functions]
grades: [7, 12]
codes: [BY-GYM-M8-2-3, 8.F.A.2, 8.F.B.4, HSF-IF.C.9, HSF-BF.A.1a, HSF-LE.A.1b, HSF-LE.A.2, HSF-LE.B.5, HSA-CED.A.2, ENG-KS3-A-10, ENG-KS3-A-13, EF09MA06, EM13MAT101, EM13MAT302]
---
which_equation: {de: "{text} Welche Gleichung beschreibt {letters}?", en: "{text} Which equation gives {letters}?", pt: "{text} Qual função dá {letters}?"}
write_equation: {de: "Stelle eine Gleichung für {letters} auf.", en: "Write an equation for {letters}.", pt: "Escreva a função que dá {letters}."}
roles: {de: "Der Anfangswert ist {start}. Pro Zeiteinheit {rising:kommen|gehen} {rate} {rising:dazu|ab}.", en: "The starting value is {start}. It {rising:rises|falls} by {rate} in each unit of time.", pt: "O valor inicial é {start}. Ele {rising:aumenta|diminui} {rate} por unidade de tempo."}
meaning: {de: "{about} Die Gleichung {rule} beschreibt {letters}. Wofür steht die Zahl {number}?", en: "{about} The equation {rule} gives {letters}. What does the number {number} stand for?", pt: "{about} A função {rule} dá {letters}. O que representa o número {number}?"}
meant: {de: "{of_rate:Der Faktor vor x ist die Änderungsrate|Der konstante Summand ist der Anfangswert}.", en: "{of_rate:The coefficient of x is the rate of change|The constant term is the starting value}.", pt: "{of_rate:O coeficiente de x é a taxa de variação|O termo constante é o valor inicial}."}
read_equation: {de: "Bestimme die Gleichung der Geraden.", en: "Find the equation of the line.", pt: "Determine a equação da reta."}
when_holds: {de: "Das Wasser fließt gleichmäßig weiter. Berechne, nach wie vielen Minuten {goal} im Becken sind.", en: "The water keeps flowing at this rate. After how many minutes does the pool hold {goal}?", pt: "A água continua entrando nesse ritmo. Após quantos minutos haverá {goal} na piscina?"}
when_empty: {de: "Das Wasser fließt gleichmäßig weiter. Berechne, nach wie vielen Minuten der Tank leer ist.", en: "The water keeps flowing at this rate. After how many minutes is the tank empty?", pt: "A água continua saindo nesse ritmo. Após quantos minutos o tanque ficará vazio?"}
fee: {de: "Der feste Betrag ist {answer}.", en: "The fixed fee is {answer}.", pt: "A taxa fixa é de {answer}."}
two_functions: {de: "Funktion A hat die Gleichung {rule}. Die Tabelle gehört zur linearen Funktion B.", en: "Function A has the equation {rule}. The table shows the linear function B.", pt: "A função A é dada por {rule}. A tabela representa a função afim B."}
faster: {de: Funktion B wächst schneller als Funktion A., en: Function B has a greater rate of change than function A., pt: A função B cresce mais rápido que a função A.}
repair:
  text: {de: "Eine Elektrikerin berechnet {start} für die Anfahrt und {rate} pro Arbeitsstunde.", en: "An electrician charges a fixed fee of {start} plus {rate} per hour.", pt: "Uma eletricista cobra {start} pela visita e {rate} por hora de trabalho."}
  about: {de: Eine Elektrikerin schreibt eine Rechnung., en: An electrician writes a bill., pt: Uma eletricista faz um orçamento.}
  letters: {de: "die Kosten $y$ (in {unit}) für $x$ Stunden", en: "the cost $y$ (in {unit}) of $x$ hours", pt: "o preço $y$ (em {unit}) de $x$ horas"}
  forward: {de: "Was kostet ein Auftrag, der {time} Stunden dauert?", en: "What does a job of {time} hours cost?", pt: "Quanto custa um serviço de {time} horas?"}
  backward: {de: "Eine Rechnung beträgt {goal}. Wie viele Stunden wurde gearbeitet?", en: "One bill comes to {goal}. How many hours did that job take?", pt: "Um serviço custou {goal}. Quantas horas ele durou?"}
  reached: {de: "Es wurde {answer} Stunden gearbeitet.", en: "The job took {answer} hours.", pt: "O serviço durou {answer} horas."}
  readings:
    de: "Eine Elektrikerin berechnet einen festen Betrag für die Anfahrt und einen Stundenlohn. {soon} Stunden kosten insgesamt {low}, {late} Stunden {high}. Wie hoch ist der feste Betrag?"
    en: "An electrician charges a fixed fee plus an hourly rate. A job of {soon} hours costs {low}, and a job of {late} hours costs {high}. What is the fixed fee?"
    pt: "Uma eletricista cobra uma taxa fixa mais um valor por hora. Um serviço de {soon} horas custa {low}, e um de {late} horas custa {high}. Qual é a taxa fixa?"
  per_step: &hourly {de: für den Preis pro Stunde, en: the charge for each hour, pt: o preço de cada hora}
  at_first: &fixed {de: für die feste Grundgebühr, en: the fixed starting fee, pt: a taxa fixa inicial}
  total: &bill {de: für die gesamten Kosten, en: the total amount to pay, pt: o valor total a pagar}
  span: &hours {de: für die Zahl der Stunden, en: the number of hours, pt: o número de horas}
kayak:
  text: {de: "Ein Kajakverleih verlangt {start} Grundgebühr und {rate} pro Stunde.", en: "Renting a kayak costs a fixed fee of {start} plus {rate} per hour.", en-GB: "Hiring a kayak costs a fixed fee of {start} plus {rate} per hour.", pt: "O aluguel de um caiaque custa uma taxa fixa de {start} mais {rate} por hora."}
  about: {de: Am See kann man Kajaks leihen., en: Kayaks can be rented at a lake., en-GB: Kayaks can be hired at a lake., pt: Uma loja aluga caiaques.}
  letters: {de: "die Kosten $y$ (in {unit}) für $x$ Stunden", en: "the cost $y$ (in {unit}) of $x$ hours", pt: "o preço $y$ (em {unit}) de $x$ horas"}
  forward: {de: "Was kostet eine Tour von {time} Stunden?", en: "What does a trip of {time} hours cost?", pt: "Quanto custa um passeio de {time} horas?"}
  backward: {de: "Eine Tour kostet {goal}. Wie viele Stunden dauert sie?", en: "A trip costs {goal}. How many hours does it last?", pt: "Um passeio custou {goal}. Quantas horas ele durou?"}
  reached: {de: "Die Tour dauert {answer} Stunden.", en: "The trip lasts {answer} hours.", pt: "O passeio durou {answer} horas."}
  readings:
    de: "Ein Kajakverleih verlangt einen festen Betrag und einen Preis pro Stunde. {soon} Stunden kosten insgesamt {low}, {late} Stunden {high}. Wie hoch ist der feste Betrag?"
    en: "A kayak costs a fixed fee plus an hourly rate. A trip of {soon} hours costs {low}, and a trip of {late} hours costs {high}. What is the fixed fee?"
    pt: "O aluguel de um caiaque tem uma taxa fixa mais um valor por hora. Por {soon} horas pagam-se {low}, e por {late} horas, {high}. Qual é a taxa fixa?"
  per_step: *hourly
  at_first: *fixed
  total: *bill
  span: *hours
pool:
  text: {de: "In einem Becken sind {start} Wasser. Pro Minute fließen {rate} dazu.", en: "A pool holds {start} of water. A pump adds {rate} each minute.", pt: "Uma piscina contém {start} de água. Uma bomba acrescenta {rate} por minuto."}
  about: {de: Ein Becken wird gefüllt., en: A pool is being filled., pt: Uma piscina está sendo enchida.}
  shown: {de: "Der Graph zeigt, wie ein Becken mit Wasser gefüllt wird.", en: The graph shows a pool being filled with water., pt: O gráfico mostra o enchimento de uma piscina.}
  letters: &water {de: "die Wassermenge $y$ (in {unit}) nach $x$ Minuten", en: "the amount of water $y$ (in {unit}) after $x$ minutes", pt: "o volume de água $y$ (em {unit}) após $x$ minutos"}
  across: &minutes {de: Zeit x in min, en: Time x (min), pt: Tempo x (min)}
  up: &volume {de: "Wasser y in {unit}", en: "Water y ({unit})", pt: "Água y ({unit})"}
  forward: {de: "Wie viel Wasser ist nach {time} Minuten im Becken?", en: "How much water is in the pool after {time} minutes?", pt: "Quanta água há na piscina após {time} minutos?"}
  backward: {de: "Nach wie vielen Minuten sind {goal} im Becken?", en: "After how many minutes does the pool hold {goal}?", pt: "Após quantos minutos haverá {goal} na piscina?"}
  reached: &takes {de: "Das dauert {answer} Minuten.", en: "It takes {answer} minutes.", pt: "Isso leva {answer} minutos."}
  per_step: &flow {de: für die Änderung pro Minute, en: the change in each minute, pt: a variação a cada minuto}
  at_first: &filled {de: für die Wassermenge zu Beginn, en: the amount at the start, pt: o volume de água no início}
  total: &final {de: für die Wassermenge am Ende, en: the amount at the very end, pt: o volume de água no final}
  span: &duration {de: für die Dauer in Minuten, en: the number of minutes, pt: a duração em minutos}
tank:
  text: {de: "Ein Tank enthält {start} Wasser. Pro Minute fließen {rate} ab.", en: "A tank holds {start} of water. It drains at {rate} per minute.", pt: "Um tanque contém {start} de água. A cada minuto, escoam {rate}."}
  about: {de: Ein Tank wird geleert., en: A tank is being drained., pt: Um tanque está sendo esvaziado.}
  shown: {de: "Der Graph zeigt, wie Wasser aus einem Tank abfließt.", en: The graph shows water draining from a tank., pt: O gráfico mostra o esvaziamento de um tanque.}
  letters: *water
  across: *minutes
  up: *volume
  forward: {de: "Wie viel Wasser ist nach {time} Minuten noch im Tank?", en: "How much water is left after {time} minutes?", pt: "Quanta água resta após {time} minutos?"}
  backward: {de: "Nach wie vielen Minuten sind noch {goal} im Tank?", en: "After how many minutes does the tank hold {goal}?", pt: "Após quantos minutos haverá {goal} no tanque?"}
  reached: *takes
  per_step: *flow
  at_first: *filled
  total: *final
  span: *duration
balloon:
  text: {de: "Ein Heißluftballon ist in {start} Höhe. Er sinkt pro Minute um {rate}.", en: "A hot-air balloon is at a height of {start}. It descends {rate} each minute.", pt: "Um balão está a {start} de altura. Ele desce {rate} por minuto."}
  about: {de: Ein Heißluftballon setzt zur Landung an., en: A hot-air balloon is coming in to land., pt: Um balão se prepara para pousar.}
  letters: {de: "die Höhe $y$ (in {unit}) nach $x$ Minuten", en: "the height $y$ (in {unit}) after $x$ minutes", pt: "a altura $y$ (em {unit}) após $x$ minutos"}
  forward: {de: "Wie hoch ist der Ballon nach {time} Minuten?", en: "How high is the balloon after {time} minutes?", pt: "A que altura está o balão após {time} minutos?"}
  backward: {de: "Nach wie vielen Minuten ist er in {goal} Höhe?", en: "After how many minutes is it at a height of {goal}?", pt: "Após quantos minutos ele estará a {goal} de altura?"}
  reached: *takes
  per_step: *flow
  at_first: {de: für die Höhe zu Beginn, en: the height at the start, pt: a altura no início}
  total: {de: für die Höhe am Ende, en: the height at the very end, pt: a altura no final}
  span: *duration
mistakes:
  lumped: {de: Der Anfangswert wird für jede Zeiteinheit neu gezählt., en: The starting value is counted again for each unit of time., pt: O valor inicial é contado de novo a cada unidade de tempo.}
  total: {de: Die Zahl wird für den Funktionswert y gehalten., en: The number is taken for the output y., pt: O número é tomado como o valor de y.}
  variable: {de: Die Zahl wird für die Variable x gehalten., en: The number is taken for the input x., pt: O número é tomado como o valor de x.}
  squares_counted: {de: "Es werden Kästchen gezählt, ohne die Skala zu beachten.", en: Squares are counted without using the scale., pt: Contam-se quadradinhos sem usar a escala.}
