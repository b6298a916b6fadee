# The BNCC binds every state, and its official text is installed with Examloom.
nac: {portal: "https://basenacionalcomum.mec.gov.br/", strategy: built_in}
