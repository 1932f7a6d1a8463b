"""Learning curves on restaurants-8k and DSTC8, for spanfill and the paper's two baselines."""
