"""Small treebanks, written as `word/lemma/TAG/head/relation/features` with parts left off."""


def conllu(*sentences):
    blocks = []
    for sentence in sentences:
        rows = []
        for number, token in enumerate(sentence.split(), 1):
            word, lemma, tag, head, relation, features = [*token.split("/"), *"_" * 5][:6]
            cells = [number, word, lemma or word, tag, "_", features, head, relation, "_", "_"]
            rows.append("\t".join(map(str, cells)) + "\n")
        blocks.append("".join(rows))
    return "\n".join(blocks)
