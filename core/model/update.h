// The physics of one cell, for every device. It includes nothing, and needs `DEVICE`, the type `Value` (a
// number or a vector of them) and `fused(a, b, c)`, which is a * b + c.
//
// A place takes its difference of the other field through stretch(), conduct() and polarize() to advance().
// With zero coefficients each of the first three changes no bit, so a walker may skip it.

/// CPML: convolves a difference with the absorber's response, whose memory is `psi`.
DEVICE Value stretch(Value difference, Value* psi, Value keep, Value gain) {
  *psi = fused(keep, *psi, gain * difference);
  return difference + *psi;
}

/// Conduction by the trapezoidal rule. Its implicit half is part of the place's coefficient.
DEVICE Value conduct(Value drive, Value loss, Value field) { return fused(-loss, field, drive); }

/// One pole by the trapezoidal rule. The state leaves out the share of the field that is not yet known.
DEVICE Value polarize(Value drive, Value field, Value* current, Value* charge, Value carry, Value damping,
                      Value restoring, Value strength) {
  const Value push = strength * field;
  const Value j = *current + push;
  const Value p = *charge + push;
  const Value force = fused(-restoring, p, push);
  const Value moved = fused(carry, j, force);
  *current = j + fused(-damping, j, force);
  *charge = p + moved;
  return drive - (moved + push);
}

DEVICE Value advance(Value field, Value coefficient, Value drive) { return fused(coefficient, drive, field); }

/// The off-diagonal term of an edge, from the central differences across the nodes at its two ends.
DEVICE Value couple(Value field, Value weight0, Value across0, Value weight1, Value across1) {
  return field + (weight0 * across0 + weight1 * across1);
}
