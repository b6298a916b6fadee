"""Small files in the formats of the official ones. Their wording is invented."""

import json
from xml.sax.saxutils import escape

REAL_FILES = ("ccss/math.xml", "ccss/ela.xml", "ccss/CC-literacy-0.8.0.json", "ngss/NGSS.xml")


def ccss_xml(statements: dict[str, str]) -> str:
    items = "".join(
        f"<LearningStandardItem><StatementCodes><StatementCode>{code}</StatementCode></StatementCodes>\n"
        f"<Statements><Statement>{escape(text)}</Statement></Statements></LearningStandardItem>\n"
        for code, text in statements.items()
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<LearningStandards>\n{items}</LearningStandards>\n'


def asn_json(statements: dict[str, str]) -> str:
    rows = [{"CCSS": {"dotNotation": code}, "statement": text} for code, text in statements.items()]
    return json.dumps([{"CCSS": {}, "statement": "A heading"}, *rows])


def ngss_rdf(statements: dict[str, str], label: str = "Performance Expectation") -> str:
    items = "".join(
        f"<asn:Statement><asn:statementNotation>{code}</asn:statementNotation>"
        f"<asn:statementLabel>{label}</asn:statementLabel>"
        f"<dcterms:description>{escape(text)}</dcterms:description></asn:Statement>"
        for code, text in statements.items()
    )
    return (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" '
        f'xmlns:asn="http://purl.org/ASN/schema/core/" xmlns:dcterms="http://purl.org/dc/terms/">{items}</rdf:RDF>'
    )


def case_package(title: str, statements: dict[str, str]) -> str:
    items = [{"humanCodingScheme": code, "fullStatement": text} for code, text in statements.items()]
    return json.dumps({"CFDocument": {"title": title}, "CFItems": [*items, {"fullStatement": "A heading"}]})
