//! Bit rows, polynomials and dense matrices over GF(2).
