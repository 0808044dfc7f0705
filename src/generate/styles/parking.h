/* Solves a warehouse as a person might, to measure how much parking it needs.
 *
 * Whenever a crate can be delivered to the next target of the packing order, it is. When none can,
 * a breadth-first search looks for the fewest pushes that free one: those pushes are the parking.
 * If that leads nowhere, the search goes back to where fewer crates were delivered.
 *
 * It is part of what a seed yields, and so shares nothing with the solver. It may miss a solution,
 * but one that it finds is real. */
#ifndef GENERATE_STYLES_PARKING_H
#define GENERATE_STYLES_PARKING_H

#include "generate/generate.h"
#include "generate/styles/floor_plan.h"

/* A warehouse to solve. With fewer crates than targets, the last targets stay empty. */
typedef struct {
    FloorPlan plan;
    Squares crates;
    Square player;
} Warehouse;

typedef struct {
    bool solved;
    int32_t positions; /* that the search stored */
    int32_t work;      /* steps of search, those for deliveries included */
    int32_t pushes;
    int32_t free_crates;    /* delivered before any parking */
    int32_t jams;           /* how many times no crate could be delivered */
    int32_t parked_crates;  /* moved to clear each jam, summed over the jams */
    int32_t parking_pushes; /* likewise */
} ParkingReport;

/* Memory for searches of up to `capacity` positions each, on one plot. */
typedef struct ParkingSearch ParkingSearch;

ParkingSearch *parking_new(const Plot *plot, int32_t capacity);
void parking_free(ParkingSearch *search);

/* Gives up after `limit` positions, which is at most the capacity. */
ParkingReport parking_solve(ParkingSearch *search, const Warehouse *warehouse, int32_t limit);

/* The warehouse just solved, as a level with its solution. Targets that stay empty are left out. */
Generated parking_draft(ParkingSearch *search);

#endif
