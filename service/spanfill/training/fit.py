"""The training loop for heads."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import nn

from spanfill.training.crf import log_likelihood
from spanfill.training.examples import Example, shuffled_batches
from spanfill.training.progress import track


@contextmanager
def repeatable(seed: int) -> Iterator[None]:
    """Seed PyTorch, on one thread: the order of a sum would otherwise follow the core count."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            yield
    finally:
        torch.set_num_threads(threads)


def fit(
    network: nn.Module,
    examples: Sequence[Example],
    *,
    steps: int,
    learning_rate: float,
    seed: int,
    batch_size: int = 32,
    synthetic_until: float = 1.0,
    slip_rates: Sequence[float] = (0.0,),
    label: str = "Training",
) -> None:
    """Train a network that maps a Batch to CRF moves, on the labels' negative log-likelihood.

    Synthetic examples are left out after the share `synthetic_until` of the steps. Once the
    warm-up is over, a label that is much less likely than its slot's slip rate stops pulling.
    """
    slips = torch.tensor(slip_rates).log()[:, None]
    optimizer = torch.optim.AdamW(
        network.parameters(), learning_rate, weight_decay=0.01, fused=True
    )
    schedule = one_cycle(optimizer, steps)
    batches = shuffled_batches(examples, batch_size, random.Random(seed))
    network.train()
    for step in track(range(steps), label):
        if step == round(steps * synthetic_until) and any(each.synthetic for each in examples):
            real = [each for each in examples if not each.synthetic]
            batches = shuffled_batches(real, batch_size, random.Random(seed))
        batch = next(batches)
        likelihood = log_likelihood(network(batch), *batch.boundaries, batch.spans)
        if step > steps // 10:
            likelihood = torch.logaddexp(likelihood, slips)
        optimizer.zero_grad()
        torch.autograd.backward(-(likelihood * batch.known).sum() / batch_size)
        optimizer.step()
        schedule.step()
    network.eval()


def one_cycle(optimizer: torch.optim.Optimizer, steps: int) -> torch.optim.lr_scheduler.LambdaLR:
    """A learning rate that rises over the first tenth of the steps, then falls to zero."""
    rise = steps // 10 + 1
    return torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / rise, (steps - step) / max(1, steps - rise))
    )
