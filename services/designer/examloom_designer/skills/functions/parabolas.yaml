title: {de: Parabeln und Scheitelform, en: Graphs of quadratic functions, pt: Gráfico da função quadrática}
subject: math
concepts: [quadratic_functions]
grades: [8, 12]
codes: [BY-GYM-M9-2.1-1, BY-GYM-M9-2.1-2, BY-GYM-M9-2.1-3, HSF-IF.B.4, HSF-IF.C.7a, HSF-IF.C.8a, HSF-BF.B.3, HSA-CED.A.2, ENG-KS3-A-9, EF09MA06, EM13MAT302, EM13MAT402, EM13MAT503]
---
vertex: {de: Gib den Scheitel der Parabel an., en: Give the vertex of the parabola., en-GB: Write down the turning point of the graph., pt: Indique o vértice da parábola.}
square_is_zero: {de: "An der Stelle {h} ist die Klammer null; dort ist der Funktionswert {k}.", en: "The square is zero where x is {h}, and there y is {k}.", pt: "O quadrado se anula quando x é {h}, e aí y é {k}."}
has_vertex: {de: "Der Scheitel ist {spot}.", en: "The vertex is {spot}.", en-GB: "The turning point is {spot}.", pt: "O vértice é {spot}."}
opens: {de: "Die Parabel ist nach {up:oben|unten} geöffnet.", en: "The parabola opens {up:upward|downward}.", pt: "A concavidade é voltada para {up:cima|baixo}."}
read: {de: Bestimme die Gleichung der Parabel in Scheitelform., en: Write the equation of the parabola in vertex form., en-GB: Write the equation of the curve in completed-square form., pt: Escreva a equação da parábola na forma canônica.}
read_vertex: {de: "Scheitel:", en: "Vertex:", en-GB: "Turning point:", pt: "Vértice:"}
through:
  de: "Eine Parabel hat den Scheitel {top} und geht durch {spot}. Bestimme ihre Gleichung in Scheitelform."
  en: "A parabola has the vertex {top} and passes through {spot}. Write its equation in vertex form."
  en-GB: "A quadratic graph has the turning point {top} and passes through {spot}. Find its equation in completed-square form."
  pt: "Uma parábola tem vértice {top} e passa por {spot}. Determine a sua equação na forma canônica."
shown: {de: Die Abbildung zeigt den Graphen einer quadratischen Funktion., en: The figure shows the graph of a quadratic function., pt: A figura mostra o gráfico de uma função quadrática.}
turning: {de: "Das ist der {up:tiefste|höchste} Punkt.", en: "It is the {up:lowest|highest} point.", pt: "É o ponto mais {up:baixo|alto}."}
read_zeros: {de: Lies die Nullstellen ab., en: Give the zeros of the function., en-GB: Write down the roots., pt: Indique os zeros da função.}
on_axis: {de: Dort schneidet der Graph die x-Achse., en: There the graph crosses the x-axis., pt: Neles o gráfico corta o eixo x.}
range: {de: Beschreibe die Wertemenge durch eine Ungleichung., en: Write the range as an inequality., pt: Descreva o conjunto imagem com uma desigualdade.}
how_many: {de: "Wie viele Nullstellen hat die Funktion? Kreuze an.", en: "How many x-intercepts does the graph have? Mark one box in each row.", en-GB: "How many real roots are there? Tick one box in each row.", pt: "Quantos zeros reais a função tem? Marque uma opção em cada linha."}
never: {de: keine, en: none, pt: nenhum}
once: {de: eine, en: one, pt: um}
twice: {de: zwei, en: two, pt: dois}
position: {de: "{prompt}: Scheitel {spot}, nach {up:oben|unten} geöffnet", en: "{prompt}: {up:lowest|highest} point {spot}", pt: "{prompt}: vértice {spot}, concavidade para {up:cima|baixo}"}
reaches: {de: "Die Funktion mit {rule} nimmt den Wert {level} an.", en: "The graph of {rule} has a point whose y-coordinate is {level}.", pt: "A função {rule} assume o valor {level}."}
extreme: {de: "{up:Tiefster|Höchster} Punkt:", en: "{up:Lowest|Highest} point:", pt: "Ponto de {up:mínimo|máximo}:"}
