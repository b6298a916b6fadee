# Neither owner publishes data any more, so these are public copies, each fixed by commit and checksum.
version: 1
host: https://raw.githubusercontent.com
files:
  - path: galacticpolymath/standardX/aa83a5fc6a18a6e77aa6cf50bfdaf791c097814f/data/math.xml
    sha256: f7feeed109b94e202dbb9d911181a1116d3a91c0613f37c753b1fb02fad80a6e
  - path: galacticpolymath/standardX/aa83a5fc6a18a6e77aa6cf50bfdaf791c097814f/data/ela.xml
    sha256: afaa8619f45a63d60986603ea8ee31f3322d0baf69936bac7523f646840390fb
  # It holds the 30 standards that ela.xml lacks.
  - path: SirFizX/standards-data/2f8f625e4d90e1ea9e70d0cc5bcb43bab426223c/clean-data/CC/literacy/CC-literacy-0.8.0.json
    sha256: 373cafec2ab4e90323432c2a8580ff20a48435460fb1fcfc20aa99bed51e72eb
  - path: galacticpolymath/standardX/aa83a5fc6a18a6e77aa6cf50bfdaf791c097814f/data/NGSS.xml
    sha256: f0bd4a55de426b54bcd17332454d05b8992ac534f6bf4946f90666bae385695d
