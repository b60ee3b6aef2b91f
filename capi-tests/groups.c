// Group constructors keep the standard's order of members.
#include "check.h"

static MPI_Group world;

// Checks and frees a group, given its members' ranks in the world.
static void check_members(MPI_Group *group, const int *members, int count) {
    int found, mine = MPI_UNDEFINED;
    MPI_Group_size(*group, &found), EQUAL(found, count);
    for (int i = 0; i < count; i++) {
        MPI_Group_translate_ranks(*group, 1, &i, world, &found), EQUAL(found, members[i]);
        if (members[i] == rank) mine = i;
    }
    MPI_Group_rank(*group, &found), EQUAL(found, mine);
    MPI_Group_translate_ranks(world, 1, &rank, *group, &found), EQUAL(found, mine);
    MPI_Group_compare(*group, MPI_GROUP_EMPTY, &found), EQUAL(found, count ? MPI_UNEQUAL : MPI_IDENT);
    MPI_Group_free(group);
    CHECK(*group == MPI_GROUP_NULL);
}

static int random_members(int seed, int *members) {
    for (int i = 0; i < size; i++) {
        int other = mix(seed, i) % (i + 1);
        members[i] = i, members[i] = members[other], members[other] = i;
    }
    return mix(seed, size) % (size + 1);
}

// Appends the members of a that are in b, or else those that are not.
static int filter(int *out, const int *a, int in_a, const int *b, int in_b, int wanted) {
    int count = 0;
    for (int i = 0; i < in_a; i++) {
        int found = 0;
        for (int k = 0; k < in_b; k++) found |= a[i] == b[k];
        if (found == wanted) out[count++] = a[i];
    }
    return count;
}

static void set_operations(int seed) {
    DOING("seed %d", seed);
    int a[size], b[size], all[size], out[size], found;
    int in_a = random_members(2 * seed, a), in_b = random_members(2 * seed + 1, b);
    MPI_Group first, second, result;
    for (int i = 0; i < size; i++) all[i] = i;
    MPI_Group_incl(world, in_a, a, &first), MPI_Group_incl(world, in_b, b, &second);
    MPI_Group_excl(world, in_a, a, &result), check_members(&result, out, filter(out, all, size, a, in_a, 0));
    MPI_Group_intersection(first, second, &result), check_members(&result, out, filter(out, a, in_a, b, in_b, 1));
    MPI_Group_difference(first, second, &result), check_members(&result, out, filter(out, a, in_a, b, in_b, 0));
    memcpy(out, a, sizeof a);
    MPI_Group_union(first, second, &result),
        check_members(&result, out, in_a + filter(out + in_a, b, in_b, a, in_a, 0));
    int similar = in_a == in_b && filter(out, a, in_a, b, in_b, 0) == 0;
    MPI_Group_compare(first, second, &found);
    EQUAL(found, !similar ? MPI_UNEQUAL : memcmp(a, b, in_a * sizeof *a) ? MPI_SIMILAR : MPI_IDENT);
    check_members(&first, a, in_a), check_members(&second, b, in_b);
}

static void ranges(void) {
    int members[size], count = 0, backward[][3] = {{size - 1, 0, -2}};
    MPI_Group group;
    for (int r = size - 1; r >= 0; r -= 2) members[count++] = r;
    MPI_Group_range_incl(world, 1, backward, &group), check_members(&group, members, count);
    count = 0;
    for (int r = size % 2; r < size; r += 2) members[count++] = r;
    MPI_Group_range_excl(world, 1, backward, &group), check_members(&group, members, count);
}

int main(int argc, char **argv) {
    start(argc, argv);
    MPI_Group self;
    int translated = 0;
    MPI_Comm_group(WORLD, &world);
    for (int seed = 0; seed < 100; seed++) set_operations(seed);
    ranges();
    MPI_Comm_group(MPI_COMM_SELF, &self);
    MPI_Group_translate_ranks(world, 1, &(int){MPI_PROC_NULL}, self, &translated), EQUAL(translated, MPI_PROC_NULL);
    check_members(&self, &rank, 1);
    MPI_Group_free(&world);
    return finish();
}
