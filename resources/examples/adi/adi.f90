! Solves the heat equation in a cube by Douglas's method of alternating directions.
!
!     adi PROBLEM_SIZE NITER
!
! The cube is cut into ncells^3 cells for ncells^2 ranks. A rank has one cell in each slice across
! any axis, so all ranks work at each stage of a sweep (a multi-partition). The heat starts as two
! sine waves, whose decay under this method is known exactly.
module heat
    use forerun_ma
    use mpi_f08
    implicit none
    integer, parameter :: dp = kind(1.0d0)
    real(dp), parameter :: pi = acos(-1.0_dp)
    real(dp), parameter :: ratio = 0.8_dp ! The time step over the square of the grid's.
    integer, parameter :: waves(3, 2) = reshape([1, 1, 1, 3, 2, 4], [3, 2])

    integer :: problem_size, niter, nprocs, rank
    integer :: ncells, n ! A cell has n^3 points. Those beyond problem_size stay zero.
    integer :: previous(3), next(3) ! The ranks of the neighbouring cells along each axis.
    integer :: shift(3) ! Own cell c is number mod(c + shift, ncells) along each axis.

    ! Each cell has a layer around it for its neighbours' values.
    real(dp), allocatable :: u(:, :, :, :), change(:, :, :, :)
    real(dp), allocatable :: sent(:, :, :), received(:, :, :)
    real(dp), allocatable :: pivot(:), upper(:) ! The factors of the tridiagonal matrix.

contains

    integer function rank_at(a, b)
        integer, intent(in) :: a, b
        rank_at = modulo(a, ncells) * ncells + modulo(b, ncells)
    end function

    integer function cell_at(axis, slice)
        integer, intent(in) :: axis, slice
        cell_at = modulo(slice - shift(axis), ncells)
    end function

    subroutine set_up()
        integer :: a, b, i
        call ma_memory_start("arrays", "8 * (2 * ncells * ((n + 2)^3 + n^2) + 2 * ncells * n)")
        allocate(u(0:n + 1, 0:n + 1, 0:n + 1, 0:ncells - 1), source=0.0_dp)
        allocate(change, source=u)
        allocate(sent(n, n, ncells), received(n, n, ncells))
        allocate(pivot(ncells * n), upper(0:ncells * n), source=0.0_dp)
        call ma_memory_end("arrays")
        a = rank / ncells
        b = mod(rank, ncells)
        shift = [0, a, b]
        previous = [rank_at(a + 1, b + 1), rank_at(a - 1, b), rank_at(a, b - 1)]
        next = [rank_at(a - 1, b - 1), rank_at(a + 1, b), rank_at(a, b + 1)]
        do i = 1, problem_size
            pivot(i) = 1 / (1 + ratio - ratio / 2 * upper(i - 1))
            upper(i) = ratio / 2 * pivot(i)
        end do
    end subroutine

    ! The exact values of a cell after some steps.
    function exact(c, steps) result(values)
        integer, intent(in) :: c, steps
        real(dp) :: values(n, n, n), along(n, 3), curvature(3), decay
        integer :: wave, axis, i, j, k, point(n)
        values = 0
        do wave = 1, size(waves, 2)
            do axis = 1, 3
                point = [(mod(c + shift(axis), ncells) * n + i, i = 1, n)]
                along(:, axis) = merge(sin(pi * waves(axis, wave) * point / (problem_size + 1)), &
                                       0.0_dp, point <= problem_size)
            end do
            curvature = 4 * ratio * sin(pi * waves(:, wave) / (2 * (problem_size + 1)))**2
            decay = (1 - sum(curvature) / product(1 + curvature / 2))**steps
            do concurrent (k = 1:n, j = 1:n)
                values(:, j, k) = values(:, j, k) + decay * along(:, 1) * along(j, 2) * along(k, 3)
            end do
        end do
    end function

    subroutine take_plane(cell, axis, at, plane)
        real(dp), intent(in) :: cell(0:n + 1, 0:n + 1, 0:n + 1)
        integer, intent(in) :: axis, at
        real(dp), intent(out) :: plane(n, n)
        if (axis == 1) plane = cell(at, 1:n, 1:n)
        if (axis == 2) plane = cell(1:n, at, 1:n)
        if (axis == 3) plane = cell(1:n, 1:n, at)
    end subroutine

    subroutine put_plane(cell, axis, at, plane)
        real(dp), intent(inout) :: cell(0:n + 1, 0:n + 1, 0:n + 1)
        integer, intent(in) :: axis, at
        real(dp), intent(in) :: plane(n, n)
        if (axis == 1) cell(at, 1:n, 1:n) = plane
        if (axis == 2) cell(1:n, at, 1:n) = plane
        if (axis == 3) cell(1:n, 1:n, at) = plane
    end subroutine

    ! The cells in the slices from first to last give a face to those beside them, in one message.
    subroutine pass_faces(field, axis, first, last, direction)
        real(dp), intent(inout), contiguous :: field(:, :, :, 0:)
        integer, intent(in) :: axis, first, last, direction
        integer :: slice, count
        logical :: onward
        onward = direction > 0
        count = n * n * (last - first + 1)
        do slice = first, last
            call take_plane(field(:, :, :, cell_at(axis, slice)), axis, merge(n, 1, onward), &
                            sent(:, :, slice - first + 1))
        end do
        call MPI_Sendrecv(sent, count, MPI_DOUBLE_PRECISION, merge(next(axis), previous(axis), onward), 0, &
                          received, count, MPI_DOUBLE_PRECISION, merge(previous(axis), next(axis), onward), 0, &
                          MPI_COMM_WORLD, MPI_STATUS_IGNORE)
        do slice = first, last
            call put_plane(field(:, :, :, cell_at(axis, slice + direction)), axis, &
                           merge(0, n + 1, onward), received(:, :, slice - first + 1))
        end do
    end subroutine

    subroutine copy_faces()
        integer :: axis
        if (ncells == 1) return
        call ma_branch_start("copy_faces", "ncells > 1")
        call ma_mpi_start("copy_faces", "6", "6 * 8 * (ncells - 1) * n^2")
        do axis = 1, 3
            call pass_faces(u, axis, 0, ncells - 2, 1)
            call pass_faces(u, axis, 1, ncells - 1, -1)
        end do
        call ma_mpi_end("copy_faces")
        call ma_branch_end("copy_faces")
    end subroutine

    subroutine differences(v, d, m)
        integer, value :: m
        real(dp), intent(in) :: v(0:m + 1, 0:m + 1, 0:m + 1)
        real(dp), intent(inout) :: d(0:m + 1, 0:m + 1, 0:m + 1)
        integer :: i, j, k
        do k = 1, m
            do j = 1, m
                do i = 1, m
                    d(i, j, k) = ratio * (v(i - 1, j, k) + v(i + 1, j, k) + v(i, j - 1, k) + v(i, j + 1, k) &
                                          + v(i, j, k - 1) + v(i, j, k + 1) - 6 * v(i, j, k))
                end do
            end do
        end do
    end subroutine

    subroutine compute_rhs()
        integer :: c
        call ma_flop_start("compute_rhs", "8 * points")
        call ma_loadstore_start("compute_rhs", "6 * points", "points")
        do c = 0, ncells - 1
            call differences(u(:, :, :, c), change(:, :, :, c), n)
        end do
        call ma_loadstore_end("compute_rhs")
        call ma_flop_end("compute_rhs")
    end subroutine

    ! Thomas's algorithm on all lines of a cell. The cell is taken as one row of numbers, in which
    ! the next point along the axis is `stride` further on.
    subroutine eliminate(d, m, axis, own_pivot)
        integer, value :: m, axis
        real(dp), intent(inout) :: d(0:*)
        real(dp), intent(in) :: own_pivot(m)
        integer :: i, j, k, row, stride
        stride = (m + 2)**(axis - 1)
        do k = 1, m
            do j = 1, m
                row = (k * (m + 2) + j) * (m + 2)
                if (axis == 1) then
                    do i = row + 1, row + m
                        d(i) = (d(i) + ratio / 2 * d(i - 1)) * own_pivot(i - row)
                    end do
                else
                    do i = row + 1, row + m
                        d(i) = (d(i) + ratio / 2 * d(i - stride)) * own_pivot(merge(j, k, axis == 2))
                    end do
                end if
            end do
        end do
    end subroutine

    subroutine substitute(d, m, axis, own_upper)
        integer, value :: m, axis
        real(dp), intent(inout) :: d(0:*)
        real(dp), intent(in) :: own_upper(m)
        integer :: i, j, k, row, stride
        stride = (m + 2)**(axis - 1)
        do k = m, 1, -1
            do j = m, 1, -1
                row = (k * (m + 2) + j) * (m + 2)
                if (axis == 1) then
                    do i = row + m, row + 1, -1
                        d(i) = d(i) + own_upper(i - row) * d(i + 1)
                    end do
                else
                    do i = row + 1, row + m
                        d(i) = d(i) + own_upper(merge(j, k, axis == 2)) * d(i + stride)
                    end do
                end if
            end do
        end do
    end subroutine

    subroutine sweep(name, axis)
        character(len=*), intent(in) :: name
        integer, intent(in) :: axis
        integer :: slice
        call ma_subroutine_start(name)
        call ma_mpi_start(name, "2 * (ncells - 1)", "2 * (ncells - 1) * 8 * n^2")

        call ma_loop_start("forward", "ncells")
        do slice = 0, ncells - 1
            call ma_flop_start("eliminate", "3 * n^3")
            call ma_loadstore_start("eliminate", "2 * n^3", "n^3")
            call eliminate(change(:, :, :, cell_at(axis, slice)), n, axis, pivot(slice * n + 1:))
            call ma_loadstore_end("eliminate")
            call ma_flop_end("eliminate")
            if (slice < ncells - 1) call pass_faces(change, axis, slice, slice, 1)
            call ma_loop_count(1)
        end do
        call ma_loop_end("forward")

        call ma_loop_start("backward", "ncells")
        do slice = ncells - 1, 0, -1
            call ma_flop_start("substitute", "2 * n^3")
            call ma_loadstore_start("substitute", "2 * n^3", "n^3")
            call substitute(change(:, :, :, cell_at(axis, slice)), n, axis, upper(slice * n + 1:))
            call ma_loadstore_end("substitute")
            call ma_flop_end("substitute")
            if (slice > 0) call pass_faces(change, axis, slice, slice, -1)
            call ma_loop_count(1)
        end do
        call ma_loop_end("backward")

        call ma_mpi_end(name)
        call ma_subroutine_end(name)
    end subroutine

    subroutine add()
        call ma_flop_start("add", "points")
        call ma_loadstore_start("add", "2 * points", "points")
        u(1:n, 1:n, 1:n, :) = u(1:n, 1:n, 1:n, :) + change(1:n, 1:n, 1:n, :)
        call ma_loadstore_end("add")
        call ma_flop_end("add")
    end subroutine

    subroutine declare_parameters()
        call ma_input("problem_size", problem_size)
        call ma_input("niter", niter)
        call ma_ranks("nprocs", nprocs)
        call ma_require("floor(sqrt(nprocs))^2 == nprocs")
        call ma_derived("ncells", "sqrt(nprocs)", ncells)
        call ma_derived("n", "ceil(problem_size / ncells)", n)
        call ma_derived("points", "ncells * n^3", real(ncells, dp) * n**3)
        call ma_quantity("bytes_per_flop", "8 * (loads + stores) / flops")
    end subroutine

    integer function argument(number)
        integer, intent(in) :: number
        character(len=32) :: word
        integer :: status
        call get_command_argument(number, word)
        read (word, *, iostat=status) argument
        if (status /= 0) argument = 0
    end function

end module

program adi
    use heat
    implicit none
    integer :: c, step
    real(dp) :: began, seconds, error

    call MPI_Init()
    call MPI_Comm_size(MPI_COMM_WORLD, nprocs)
    call MPI_Comm_rank(MPI_COMM_WORLD, rank)
    problem_size = argument(1)
    niter = argument(2)
    ncells = nint(sqrt(real(nprocs, dp)))
    if (problem_size < 4 .or. niter < 1 .or. ncells**2 /= nprocs) then
        call MPI_Finalize()
        error stop "usage: adi PROBLEM_SIZE NITER, with a size from 4, on 1, 4, 9, 16, ... ranks"
    end if
    n = (problem_size - 1) / ncells + 1
    call declare_parameters()

    call ma_program_start("adi")
    call set_up()
    call ma_ignore_start("first_values")
    do c = 0, ncells - 1
        u(1:n, 1:n, 1:n, c) = exact(c, 0)
    end do
    call ma_ignore_end("first_values")

    began = MPI_Wtime()
    call ma_loop_start("time_steps", "niter")
    do step = 1, niter
        call copy_faces()
        call compute_rhs()
        call sweep("x_solve", 1)
        call sweep("y_solve", 2)
        call sweep("z_solve", 3)
        call add()
        call ma_loop_step()
    end do
    call ma_loop_end("time_steps")
    call ma_program_end("adi")
    seconds = MPI_Wtime() - began

    error = 0
    do c = 0, ncells - 1
        error = error + sum((u(1:n, 1:n, 1:n, c) - exact(c, niter))**2)
    end do
    call MPI_Allreduce(MPI_IN_PLACE, error, 1, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD)
    error = sqrt(error / real(problem_size, dp)**3)
    if (rank == 0) then
        print '("error ", es7.1, ", ", f0.4, " s: ", a)', error, seconds, merge("right", "WRONG", error < 1e-12_dp)
    end if
    call MPI_Finalize()
    if (.not. error < 1e-12_dp) stop 1
end program
