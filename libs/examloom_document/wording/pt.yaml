# Labels also tell the renderer and the reader what follows them, so no two may be the same.
labels:
  school: Escola
  subject: Disciplina
  grade: Ano
  school_type: Etapa
  time: Duração
  total_points: Valor
  aids: Material permitido
  version: Versão
  name: Nome
  class: Turma
  date: Data
  mark: Nota
  signature: Assinatura do responsável
  instructions: Instruções
  question: Questão
  points: Pontos
  possible: Possíveis
  achieved: Obtidos
  sum: Total
  answer: Resposta
  order: Ordem
  topic: Tema
  difficulty: Dificuldade
  estimated_time: Tempo estimado
  grade_table: Tabela de notas
  percent: Porcentagem
  pass_mark: Aprovação
  tips: Dicas de estudo
  line: Linha
  step_maths: Cálculo
  step_operation: Nos dois membros
  step_text: Comentário
  glance: Respostas em resumo
  verification: Verificação
  alternatives: Aceite também
  tolerance: Tolerância
  explanation: Sobre as alternativas
  rubric: Critérios de correção
  common_errors: Erros comuns
  success: Acerto esperado
  objectives: Habilidades
  objective: Habilidade
  reference: Currículo
  questions: Questões
  not_assessed: Não avaliadas
  statistics: Estatísticas
  expected_score: Pontuação esperada
  expected_mark: Nota esperada
  teacher_notes: Orientações para a aplicação
  pacing: Ritmo
  preparation: Pré-requisitos
  marking: Correção
  afterwards: Depois da correção
  warning: Atenção
  open_finding: Pendência
  test_id: Código da prova
  created: Criada em
  seed: Semente
phrases:
  decimal_mark: ","
  and: e
  points_one: "{count} ponto"
  points_many: "{count} pontos"
  points_short: pt
  minutes_one: "{count} minuto"
  minutes_many: "{count} minutos"
  minutes_short: "{count} min"
  percentage: "{count}%"
  page: Página {page} de {pages}
  bonus: Bônus
  easy: Fácil
  medium: Média
  hard: Difícil
  no_aids: sem calculadora e sem consulta
  calculator: calculadora
  logo: Logotipo da escola
  figure: Figura
  key: Gabarito
  all_versions: Gabarito de todas as versões
  teacher_only: Uso exclusivo do professor
  needs_review: Rascunho – revise antes de aplicar
  read: Leia cada questão com atenção.
  show_work: Apresente os cálculos.
  write_clearly: Escreva com letra legível.
  good_luck: Bom trabalho!
  tip_attempt: Tente resolver cada questão primeiro sem ajuda.
  tip_mistakes: Marque as questões em que teve dúvida e refaça-as daqui a alguns dias.
  pass_from: a partir de {points}
  proved: comprovada
  bank: banco
  cross_checked: conferida
  unverified: não verificada
  proved_means: recalculada de forma independente a partir do enunciado impresso
  bank_means: de um banco de questões; a forma foi verificada, o conteúdo não
  cross_checked_means: escrita por um modelo de linguagem; uma segunda solução, às cegas, coincide
  unverified_means: confira antes de usar
  summary_wording: As habilidades estão resumidas; não é o texto oficial.
  estimates: As taxas de acerto e os tempos são estimativas.
  score_of: "{score} de {total} ({percent})"
  pacing_total: Cerca de {average} em média, com folga; quem trabalha mais devagar leva cerca de {slow}, e quem é mais rápido, {fast}.
  follow_through: Um erro é descontado uma única vez. Outros caminhos corretos valem a pontuação integral.
  equivalent_answers: Respostas com o mesmo sentido valem a pontuação integral.
  discuss: A questão {number} deve ser a mais difícil e merece ser corrigida com a turma.
