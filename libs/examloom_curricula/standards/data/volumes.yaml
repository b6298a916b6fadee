# A volume is what is loaded at once: one subject of one system.
#   subject  the key that equivalent subjects share across systems
#   serves   the school subjects whose curriculum it is
#   codes    matches the start of a code, written without prefix, leading zeros or punctuation (see codes.py)
version: 1

systems:
  bncc:
    title: Base Nacional Comum Curricular
    origin: The Python package bncc (https://github.com/bncc-dev/bncc-dados); texts from MEC and CNE
    notice: Dados da BNCC estruturados por bncc.dev (https://github.com/bncc-dev/bncc-dados), CC BY 4.0
    names: [br, brazil, brasil, brasilien, base nacional comum curricular]
  ccss:
    title: Common Core State Standards
    origin: Model-written summaries by Examloom; codes, grades and domains from the standards
    notice: >-
      © Copyright 2010. National Governors Association Center for Best Practices and Council of Chief State
      School Officers. All rights reserved.
    names: [us, usa, united states, eua, cc, common core, common core state standards]
  ngss:
    title: Next Generation Science Standards
    origin: Model-written summaries by Examloom; codes, grades and core ideas from the standards
    notice: >-
      NGSS Lead States. 2013. Next Generation Science Standards: For States, By States. Washington, DC: The
      National Academies Press.
    names: [us, usa, united states, eua, next generation science standards]

volumes:
  ccss-math:
    {system: ccss, subject: math, name: Mathematics, serves: [math], prefix: CCSS.MATH.CONTENT.,
     codes: '(K|\d+)(CC|OA|NBT|NF|MD|RP|NS|EE|SP|G|F)|MP|(HS)?(A(APR|CED|REI|SSE)|F(BF|IF|LE|TF)|G(CO?|GMD|GPE|MG|SRT)|N(CN|Q|RN|VM)|S(CP|IC|ID|MD))'}
  ccss-ela:
    {system: ccss, subject: ela, name: English Language Arts, serves: [english], prefix: CCSS.ELA-LITERACY.,
     codes: 'CCRA(R|W|SL|L)?|(RL|RI|RF|RH|RST|WHST|W|SL|L)(K|\d)'}
  ngss:
    {system: ngss, subject: science, name: Science, serves: [science, biology, chemistry, physics],
     codes: '(K2?|\d|3\.5|MS|HS)(PS|LS|ESS|ETS)'}
  bncc-math:
    {system: bncc, subject: math, name: Matemática, serves: [math], components: [MA], areas: [MAT],
     codes: 'EF\d+MA|EM13MAT'}
  bncc-portuguese:
    {system: bncc, subject: ela, name: Língua Portuguesa, serves: [portuguese], components: [LP], areas: [LGG],
     codes: 'E[FM]\d+(LP|LGG)'}
  bncc-science:
    {system: bncc, subject: science, name: Ciências, serves: [science, biology, chemistry, physics],
     components: [CI], areas: [CNT], codes: 'EF\d+CI|EM13CNT'}
  bncc-history:
    {system: bncc, subject: history, name: História, serves: [history, socialstudies], components: [HI],
     codes: 'EF\d+HI'}
  bncc-geography:
    {system: bncc, subject: geography, name: Geografia, serves: [geography, socialstudies], components: [GE],
     codes: 'EF\d+GE'}
  bncc-humanities:
    {system: bncc, subject: history, name: Ciências Humanas e Sociais Aplicadas, areas: [CHS],
     serves: [history, geography, socialstudies, philosophy, sociology], codes: EM13CHS}
  bncc-english:
    {system: bncc, subject: english, name: Língua Inglesa, serves: [english], components: [LI], codes: 'EF\d+LI'}
  bncc-art:
    {system: bncc, subject: art, name: Arte, serves: [art, music, drama], components: [AR], codes: 'EF\d+AR'}
  bncc-sport:
    {system: bncc, subject: physical_education, name: Educação Física, serves: [pe],
     components: [EF], codes: 'EF\d+EF'}
  bncc-religion:
    {system: bncc, subject: religion, name: Ensino Religioso, serves: [religion], components: [ER], codes: 'EF\d+ER'}
  bncc-computing:
    {system: bncc, subject: computing, name: Computação, serves: [computing], components: [CO], areas: [CO],
     fields: [CO], codes: 'E[IFM]\d+CO'}
  bncc-early-years:
    {system: bncc, subject: early_years, name: Educação Infantil, serves: [], fields: [EO, CG, TS, EF, ET],
     codes: 'EI\d+(EO|CG|TS|EF|ET)'}
