solve:
  de: "Löse {parts:die Gleichung|die Gleichungen}."
  en: "Solve {parts:the equation|each equation}."
  pt: "Resolva {parts:a equação|as equações}."
proof:
  ask:
    de: "Löse {parts:die Gleichung|die Gleichungen} und mache die Probe."
    en: "Solve {parts:the equation|each equation}. Check your solution by substitution."
    pt: "Resolva {parts:a equação|as equações} e verifique a solução."
  step: {de: "Probe:", en: "Check:", pt: "Verificação:"}
  credit:
    de: Probe mit der eigenen Lösung in der Ausgangsgleichung
    en: Substitutes the solution found into the original equation
    pt: Substitui a solução encontrada na equação original
match:
  de: Ordne jeder Gleichung ihre Lösung zu.
  en: Match each equation with its solution.
  pt: Associe cada equação à sua solução.
model:
  told:
    de: "{text} Die Variable $x$ steht für {unknown}."
    en: "{text} Let $x$ be {unknown}."
    pt: "{text} Seja $x$ {unknown}."
  let: {de: "$x$ steht für {unknown}.", en: "Let $x$ be {unknown}.", pt: "Seja $x$ {unknown}."}
  pick:
    de: Welche Gleichung passt dazu?
    en: Which equation fits?
    pt: Qual equação representa a situação?
  set_up:
    de: "Stelle eine Gleichung auf. Dabei steht $x$ für {unknown}."
    en: "Let $x$ be {unknown}. Write an equation."
    pt: "Seja $x$ {unknown}. Escreva uma equação."
  solve:
    de: "{ask} Löse dazu deine Gleichung."
    en: "{ask} Solve your equation to find out."
    pt: "{ask} Resolva a sua equação para descobrir."
  unaided:
    de: "{ask} Stelle eine Gleichung auf und löse sie."
    en: "{ask} Write an equation and solve it."
    pt: "{ask} Escreva uma equação e resolva-a."
  checked:
    de: "{ask} Stelle eine Gleichung auf, löse sie und mache die Probe."
    en: "{ask} Write an equation, solve it and check your solution."
    pt: "{ask} Escreva uma equação, resolva-a e verifique a solução."
  credit:
    de: Passende Gleichung, auch in gleichwertiger Form
    en: An equation that fits, in any equivalent form
    pt: Equação adequada, em qualquer forma equivalente
mistakes:
  term_sign:
    de: Der Term mit $x$ wechselt die Seite, behält aber sein Vorzeichen.
    en: The $x$-term is moved to the other side but keeps its sign.
    pt: O termo com $x$ muda de lado, mas mantém o sinal.
  term_one_side:
    de: Der Term mit $x$ wird auf einer Seite weggelassen, die andere Seite bleibt unverändert.
    en: The $x$-term is removed from one side while the other side is left unchanged.
    pt: O termo com $x$ é retirado de um lado, e o outro lado fica igual.
  number_sign:
    de: Die Zahl wechselt die Seite, behält aber ihr Vorzeichen.
    en: The number is moved to the other side without using the inverse operation.
    pt: O número muda de lado sem que se use a operação inversa.
  number_one_side:
    de: Die Zahl wird auf einer Seite weggelassen, die andere Seite bleibt unverändert.
    en: The number is removed from one side while the other side is left unchanged.
    pt: O número é retirado de um lado, e o outro lado fica igual.
  divides_partly:
    de: Beim Dividieren wird ein Summand vergessen.
    en: One term is left out when both sides are divided.
    pt: Um dos termos fica de fora na divisão.
  sign_lost:
    de: Beim Dividieren durch eine negative Zahl geht das Minuszeichen verloren.
    en: The minus sign is lost when dividing by a negative number.
    pt: O sinal de menos se perde na divisão por um número negativo.
  subtracts_factor:
    de: Der Faktor vor $x$ wird subtrahiert, statt durch ihn zu dividieren.
    en: The coefficient of $x$ is subtracted instead of divided out.
    pt: O coeficiente de $x$ é subtraído, em vez de se dividir por ele.
  multiplies:
    de: Mit dem Faktor vor $x$ wird multipliziert, statt durch ihn zu dividieren.
    en: The other side is multiplied by the coefficient of $x$ instead of divided by it.
    pt: Multiplica-se pelo coeficiente de $x$, em vez de dividir por ele.
  divides:
    de: Durch den Nenner wird dividiert, statt mit ihm zu multiplizieren.
    en: The other side is divided by the denominator instead of multiplied by it.
    pt: Divide-se pelo denominador, em vez de multiplicar por ele.
  first_term_only:
    de: Der Faktor vor der Klammer wird nur mit dem ersten Glied multipliziert.
    en: The factor multiplies only the first term in the parentheses.
    en-GB: The factor multiplies only the first term in the bracket.
    pt: O fator multiplica apenas o primeiro termo dos parênteses.
  wrong_operation:
    de: Die Rechenart passt nicht zum Text.
    en: The operation does not fit the story.
    pt: A operação não corresponde ao texto.
  roles_swapped:
    de: Die Zahlen aus dem Text stehen an den falschen Stellen.
    en: The numbers from the story are in the wrong places.
    pt: Os números do texto estão nas posições erradas.
  all_multiplied:
    de: Auch die Zahl, die nur einmal zählt, wird vervielfacht.
    en: The amount that counts only once is multiplied too.
    pt: A quantidade que conta só uma vez também é multiplicada.
  part_missing:
    de: Eine Angabe aus dem Text ist nicht vollständig berücksichtigt.
    en: Part of the story is missing from the equation.
    pt: Uma parte do texto ficou fora da equação.
