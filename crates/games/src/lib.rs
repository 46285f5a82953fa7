//! The rules of Lights Out, Match-3 and Link Pairs, as pure functions.
