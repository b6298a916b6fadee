title: {de: Funktion und Funktionswerte, en: Functions and their values, pt: Noção de função}
subject: math
concepts: [function_basics]
grades: [6, 12]
codes: [BY-GYM-M8-1-1, BY-GYM-M8-1-2, BY-GYM-M8-1-3, 6.EE.C.9, 8.F.A.1, HSF-IF.A.1, HSF-IF.A.2, HSF-IF.B.5, HSA-REI.D.10, ENG-KS3-A-10, EF09MA06, EM13MAT404, EM13MAT501]
---
value_of: {de: "Berechne {named:den Funktionswert|den Wert von y}.", en: "Find the value of {named:the function|y}.", pt: "Calcule o valor {named:da função|de y}."}
which_rule: {de: "Welche Gleichung passt zur ganzen Tabelle?", en: "Which equation fits the whole table?", pt: "Qual lei corresponde à tabela inteira?"}
sort: {de: "Gehören die Wertepaare zu einer Funktion? Kreuze an.", en: "Do the ordered pairs form a function? Mark one box in each row.", pt: "Os pares ordenados representam uma função? Marque uma opção em cada linha."}
function: {de: Funktion, en: function, pt: é função}
no_function: {de: keine Funktion, en: not a function, pt: não é função}
outputs_of: {de: "{prompt}: {unique:Kein x-Wert|Der x-Wert {x}} kommt doppelt vor.", en: "{prompt}: {unique:no input|the input {x}} has two outputs.", pt: "{prompt}: {unique:nenhum valor de x|o valor {x}} tem duas imagens."}
shows_function: {de: Die Punkte bilden den Graphen einer Funktion., en: These points are the graph of a function., pt: Estes pontos formam o gráfico de uma função.}
definition: {de: Eine Funktion ordnet jedem x-Wert genau einen y-Wert zu., en: A function gives each input exactly one output., pt: Uma função associa a cada valor de x um único valor de y.}
outputs: {de: "{unique:Zu keinem x-Wert|Zum x-Wert {x}} gehören zwei Punkte.", en: "{unique:No input|The input {x}} has two outputs.", pt: "{unique:Nenhum valor de x|O valor {x}} tem duas imagens."}
argument: {de: "Für welchen Wert von $x$ hat {rule} den Wert {value}?", en: "For which input $x$ does {rule} give the output {value}?", pt: "Para qual valor de $x$ a função {rule} vale {value}?"}
parameter:
  de: "Der Graph zu {rule} geht durch {spot}. Bestimme zuerst $k$ und dann den Funktionswert für {place}."
  en: "The graph of {rule} passes through {spot}. First find $k$, and then find the output when {place}."
  pt: "O gráfico de {rule} passa por {spot}. Determine primeiro $k$ e depois o valor da função para {place}."
two_parameters:
  de: "Der Graph zu {rule} geht durch {one} und {other}. Bestimme $k$ und $c$. Für welchen Wert von $x$ hat die Funktion den Wert {value}?"
  en: "The graph of {rule} passes through {one} and {other}. Find $k$ and $c$. For which input $x$ is the output {value}?"
  pt: "O gráfico de {rule} passa por {one} e {other}. Determine $k$ e $c$. Para qual valor de $x$ a função vale {value}?"
subtract: {de: "Gleichungen subtrahieren:", en: "Subtract the equations:", pt: "Subtraindo as equações:"}
same_input:
  de: "Gegeben sind {first} und {second}. An einer Stelle hat $f$ den Wert {value}. Welchen Wert hat $g$ an dieser Stelle?"
  en: "Let {first} and {second}. For one input, $f$ gives the output {value}. Which output does $g$ give for that input?"
  pt: "Sejam {first} e {second}. Para certo valor de $x$, a função $f$ vale {value}. Quanto vale $g$ para esse mesmo $x$?"
four_points: {de: Der Graph einer Funktion besteht nur aus diesen Punkten., en: The graph of a function consists of just these points., pt: O gráfico de uma função é formado apenas por estes pontos.}
domain: {de: Gib die Definitionsmenge an., en: Write its domain as a set., pt: Escreva o seu domínio.}
range: {de: Gib die Wertemenge an., en: Write its range as a set., pt: Escreva o seu conjunto imagem.}
coordinates: {de: "Das sind die {across:x|y}-Koordinaten der Punkte.", en: "These are the {across:x|y}-coordinates of the points.", pt: "São as {across:abscissas|ordenadas} dos pontos."}
mistakes:
  square_negative: {de: Das Quadrat einer negativen Zahl wird negativ., en: The square of a negative number is made negative., pt: O quadrado de um número negativo fica negativo.}
  added: {de: Der Faktor wird addiert statt multipliziert., en: The coefficient is added instead of multiplied., pt: O coeficiente é somado em vez de multiplicado.}
  first_pair: {de: Nur das erste Wertepaar wird geprüft., en: Only the first pair is checked., pt: Verifica-se apenas o primeiro par.}
