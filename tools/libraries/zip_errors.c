/* What libzip's own build would write as zip_err_str.c, but empty: the game has its own words for each error. */
const int _zip_nerr_str = 0;
const int _zip_err_type[] = {0};
const char *const _zip_err_str[] = {""};
