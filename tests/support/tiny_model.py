"""A tiny chat model with random weights, which reads and writes one character a token."""

import string

import torch
import transformers
from tokenizers import Tokenizer, decoders, models

TEMPLATE = "{% for m in messages %}{{ m.role }}: {{ m.content }}<end>{% endfor %}assistant: "


def save_model(folder, kind="llama", *, template=TEMPLATE, generation=None, endless=False, **config):
    """An `endless` model never ends its reply."""
    vocabulary = {token: n for n, token in enumerate(["<end>", "?", *string.ascii_lowercase, " ", ":"])}
    characters = Tokenizer(models.BPE(vocabulary, [], unk_token="?"))
    characters.decoder = decoders.Fuse()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=characters, eos_token="<end>")
    tokenizer.chat_template = template
    tokenizer.save_pretrained(folder)
    size = {
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "max_position_embeddings": 1024,
    }
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    tokens = {"vocab_size": 32, "eos_token_id": 0, "bos_token_id": None, "pad_token_id": 0}
    torch.manual_seed(0)
    network = transformers.AutoModelForCausalLM.from_config(
        transformers.AutoConfig.for_model(
            kind, **size, **heads, **tokens, **config, initializer_range=0.3, tie_word_embeddings=False
        )
    )
    network.generation_config.update(**generation or {}, suppress_tokens=[0] if endless else None)
    network.save_pretrained(folder)
    return folder
