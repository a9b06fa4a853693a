/* Memory for one file's JSON. A skeleton is a hundred thousand small values that all go at once, and asking malloc for
 * each, while another thread loads too, took a third of its time. */
#ifndef SCURRY_JSON_POOL_H
#define SCURRY_JSON_POOL_H

/* Every value that this thread makes between the two is freed by the second, and must not be used after it. */
void json_pool_open(void);
void json_pool_close(void);

#endif
