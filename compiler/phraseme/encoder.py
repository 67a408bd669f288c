"""Word vectors from a frozen pretrained encoder. This needs the `encoder` extra."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from phraseme.errors import fault

Vectors = NDArray[np.float32]

DEFAULT_ENCODER = "FacebookAI/roberta-base"
DEPTH = 5 / 6
"""The last layers serve the pretraining task, and tell less about words than those below."""
_BATCH = 32
_PASSAGE = 96


class Encoder(Protocol):
    name: str

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[Vectors]:
        """A row for each word of each sentence."""


@cache
def load_encoder(name: str) -> Encoder:
    """A model on the Hugging Face Hub, or in a folder. Only safetensors weights are read."""
    return _Transformer(name)


class _Transformer:
    def __init__(self, name: str) -> None:
        try:
            import torch
            from transformers import AutoConfig, AutoModel, AutoTokenizer, logging
        except ImportError:
            fix = "pip install 'phraseme[encoder]'"
            raise fault(f"the encoder '{name}' needs PyTorch and Transformers", fix=fix) from None
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self.name = name
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            config.num_hidden_layers = round(config.num_hidden_layers * DEPTH)
            self._tokeniser = AutoTokenizer.from_pretrained(
                name, add_prefix_space=True, trust_remote_code=False
            )
            model = AutoModel.from_pretrained(
                name, config=config, use_safetensors=True, trust_remote_code=False
            )
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise fault(f"cannot load the encoder '{name}': {cause}") from None
        # Half precision is several times faster where the processor has it, and slower elsewhere.
        halves = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
        self._model = model.eval().to(torch.bfloat16 if halves else torch.float32)

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[Vectors]:
        passages = [
            (number, start, list(words[start : start + _PASSAGE]))
            for number, words in enumerate(sentences)
            for start in range(0, len(words), _PASSAGE)
        ]
        passages.sort(key=lambda passage: len(passage[2]))
        width = self._model.config.hidden_size
        result = [np.zeros((len(words), width), np.float32) for words in sentences]
        for first in range(0, len(passages), _BATCH):
            batch = passages[first : first + _BATCH]
            vectors = self._run([words for *_, words in batch])
            for (number, start, _), rows in zip(batch, vectors, strict=True):
                result[number][start : start + _PASSAGE] = rows
        return result

    def _run(self, passages: list[list[str]]) -> Iterator[Vectors]:
        """A word's vector is the mean of those of its subwords."""
        import torch

        inputs = self._tokeniser(
            passages, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt"
        )
        with torch.inference_mode():
            states = self._model(**inputs).last_hidden_state.float().numpy()
        for number, words in enumerate(passages):
            owners = np.array([-1 if word is None else word for word in inputs.word_ids(number)])
            belongs = (owners == np.arange(len(words))[:, None]).astype(np.float32)
            yield belongs @ states[number] / belongs.sum(axis=1, keepdims=True).clip(1)
