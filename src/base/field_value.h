#ifndef SCURRY_BASE_FIELD_VALUE_H
#define SCURRY_BASE_FIELD_VALUE_H

#include "scurry/field.h"

/* Keeps a number, given in the field's unit, in the form that its kind asks for. */
void field_store_number(const Field *field, void *member, double value);

#endif
