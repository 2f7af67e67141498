/* What is too large for a message is packed with Zstandard, and sent in pieces. */
#ifndef MD_NET_SESSION_PARCEL_H
#define MD_NET_SESSION_PARCEL_H

#include "core/bytes.h"

#define MD_LARGEST_STATE ((size_t)256 << 20)

/* The caller frees `data`. */
md_bytes md_parcel_pack(const void *content, size_t size);
/* The most that content of that size can take when packed. */
size_t md_parcel_bound(size_t size);
/* Trusts nothing. False, with nothing to free, if it is damaged or holds over `most` bytes. */
bool md_parcel_unpack(const md_bytes *parcel, size_t most, md_bytes *content);

#endif
