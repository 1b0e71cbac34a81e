/* How the hierarchy is laid out, for its own two files. */
#ifndef ONDO_SPACE_HIERARCHY_COLUMNS_H
#define ONDO_SPACE_HIERARCHY_COLUMNS_H

/* The table's columns; three poses follow. Siblings are a list, the latest first. */
enum { CHILD, PARENT, NEXT, PREVIOUS, NAME, POSES };
typedef enum link_pose { LOCAL, PARENT_WAS, CHILD_WAS } link_pose;

/* An object's columns, from its script's `links`. */
enum { OWN_LINK /* its row, from 1 */, FIRST_CHILD };

#endif
