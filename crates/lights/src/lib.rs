//! Lights Out as mathematics: solvers, proofs and pictures.
